import { posix } from 'node:path'
import { isMarkdown } from '../../support/paths'
import { splitLines } from '../../support/text'

// Git pairs files by their bytes, and a licence header or a block of imports can be most of a short file.
const OPENING_COMMENTS = /^(?:\s*(?:\/\*[^]*?\*\/|<!--[^]*?-->|"""[^]*?"""|(?:\/\/|#|--|;).*))*/
const OPENING_MARKUP = /^(?:\s*<!--[^]*?-->)*/
const IMPORT = /^(?:import|from|use|using|package|require|namespace)\b|^(?:const|let|var) .*\brequire\(|^['"]use /

export interface NamedText {
  path: string
  text: string
}

/** Whether a file that git takes for another's successor kept most of what was that file's own. */
export function isSameFile(before: NamedText, after: NamedText): boolean {
  const [old, next] = [ownWords(before), new Set(ownWords(after))]
  if (old.length === 0) return posix.basename(before.path) === posix.basename(after.path) && next.size === 0
  return old.filter((word) => next.has(word)).length > old.length * 0.6
}

function ownWords({ path, text }: NamedText): string[] {
  const lines = splitLines(text.replace(isMarkdown(path) ? OPENING_MARKUP : OPENING_COMMENTS, ''))
  return [...new Set(lines.flatMap((line) => (IMPORT.test(line) ? [] : (line.match(/[\p{L}\p{N}_]+/gu) ?? []))))]
}
