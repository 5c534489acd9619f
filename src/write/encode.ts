import { decodeText, encodeText, type DecodedText } from '../support/encoding'
import { Refusal } from '../support/failure'
import { code } from '../support/words'

/** The new text in the file's own encoding. It is refused if an old byte or a new character would not survive. */
export function encodeExactly(path: string, original: Buffer | undefined, next: DecodedText): Buffer {
  const decoded = original && decodeText(original)
  if (original && !(decoded && encodeText(decoded).equals(original))) {
    throw new Refusal(
      'lossy-encoding',
      `${code(path)} mixes encodings, so a write would change other bytes.`,
      'Save it as UTF-8, then try again.',
    )
  }
  const bytes = encodeText(next)
  if (decodeText(bytes)?.text === next.text) return bytes
  const message = `The new text has characters that ${code(path)}, in ${next.encoding}, cannot hold.`
  throw new Refusal('lossy-encoding', message, 'Leave them out, or save the file as UTF-8.')
}
