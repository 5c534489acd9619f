import { decodeText } from '../support/encoding'
import { Failure, systemCodeOf } from '../support/failure'
import { code } from '../support/words'

const MOST_BYTES = 8 * 1024 * 1024

/** Stops reading at the limit, so that an endless stream is refused too. */
export async function readInputText(file: string, stream: AsyncIterable<Buffer | string>): Promise<string> {
  const refuse = (cause: string, help = 'Name a JSON file, or `-` for standard input.'): Failure =>
    new Failure('unreadable-file', `${code(file)} ${cause}.`, help)
  const chunks: Buffer[] = []
  let bytes = 0
  try {
    for await (const chunk of stream) {
      chunks.push(Buffer.from(chunk))
      bytes += Buffer.byteLength(chunk)
      if (bytes > MOST_BYTES) break
    }
  } catch (error) {
    throw refuse(`cannot be read (${systemCodeOf(error) ?? 'unknown cause'})`)
  }
  if (bytes > MOST_BYTES) throw refuse('is over 8 MiB', 'Shorten it, or split it into several.')
  const text = decodeText(Buffer.concat(chunks))
  if (text === undefined) throw refuse('is not text')
  return text
}
