import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { decodeText } from '../support/encoding'
import { Refusal } from '../support/failure'
import { splitLines } from '../support/text'
import { code } from '../support/words'

/** The new text, saved as the original was. It is refused if an old byte or a new character would not survive. */
export function encodeLike(path: string, original: Buffer, text: string): Buffer {
  const marked = getBOMEncoding(original)
  const save = (content: string): Buffer => {
    const bytes = Buffer.from(marked ? `\ufeff${content}` : content, marked?.startsWith('utf-16') ? 'utf16le' : 'utf8')
    return marked === 'utf-16be' ? bytes.swap16() : bytes
  }
  const savedAgain = save(decodeText(original) ?? '')
  if (!savedAgain.equals(original)) {
    const firstLost = original.findIndex((byte, index) => byte !== savedAgain[index])
    const line = splitLines(decodeText(original.subarray(0, firstLost)) ?? '').length
    throw new Refusal(
      'lossy-encoding',
      `Line ${line} of ${code(path)} has a byte that is not ${(marked ?? 'utf-8').toUpperCase()}, which a write would lose.`,
      'Correct that character, and save the file as UTF-8. Then try again.',
      { path, line },
    )
  }
  const bytes = save(text)
  if (decodeText(bytes) === text) return bytes
  throw new Refusal('lossy-encoding', 'The new text has a character that no text file can hold.', 'Leave it out.')
}
