import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { decodeText, splitLines } from '../support/text'
import { Refusal } from '../support/failure'
import { code } from '../support/words'
import { writeFiles, type FileIntent } from './executor'
import { readIfPresent, realTarget } from './target'

/** A file's new text, and the text that it was made from. */
export interface Rewrite {
  path: string
  before: string
  after: string
}

/** Writes all or none, each in the encoding that it has. A file that has changed meanwhile is refused. */
export async function rewriteFiles(root: string, rewrites: readonly Rewrite[], dryRun: boolean): Promise<void> {
  const intents = rewrites.map(({ path, before, after }): FileIntent => {
    const bytes = readIfPresent(realTarget(root, path)) ?? Buffer.alloc(0)
    return { kind: 'replace', path, content: encodeLike(path, bytes, after), expected: encodeLike(path, bytes, before) }
  })
  if (!dryRun) await writeFiles(root, intents)
}

/** Saves the text in the encoding of the bytes that it was made from, or creates the file where there were none. */
export function savingText(path: string, original: Buffer | undefined, text: string): FileIntent {
  if (!original) return { kind: 'create', path, content: text }
  return { kind: 'replace', path, content: encodeLike(path, original, text), expected: original }
}

/** The new text, saved as the original was. It is refused if an old byte or a new character would not survive. */
function encodeLike(path: string, original: Buffer, text: string): Buffer {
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
