import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { encode } from 'iconv-lite'
import { decodeText, unmarkedEncoding } from '../support/encoding'
import { Refusal } from '../support/failure'
import { code } from '../support/words'

/** The new text, saved as the original was. It is refused if an old byte or a new character would not survive. */
export function encodeLike(path: string, original: Buffer, text: string): Buffer {
  const marked = getBOMEncoding(original)
  const encoding = marked ?? unmarkedEncoding(original)
  const save = (content: string): Buffer => encode(content, encoding, { addBOM: marked !== null })
  if (!save(decodeText(original) ?? '').equals(original)) {
    throw new Refusal(
      'lossy-encoding',
      `${code(path)} mixes encodings, so a write would change other bytes.`,
      'Save it as UTF-8, then try again.',
    )
  }
  const bytes = save(text)
  if (decodeText(bytes) === text) return bytes
  const message = `The new text has characters that ${code(path)}, in ${encoding}, cannot hold.`
  throw new Refusal('lossy-encoding', message, 'Leave them out, or save the file as UTF-8.')
}
