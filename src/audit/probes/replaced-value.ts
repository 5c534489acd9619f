// What a line of code lost when another took its place.
import { diffArrays } from 'diff'

const TOKEN = /"[^"]*"|'[^']*'|\d[\w.]*|\w+|\S/g
// Config files leave a string unquoted, as in `store: redis`.
const STRING = /"[^"]*"|'[^']*'|(?<=[:=] ?)[\w./-]+(?=(?: #.*)?$)/g
const WORD = /(?<!\w)-\d\w*|\w+/g
const NUMBER_OR_BOOLEAN = /^(?:-?\d|(?:true|false|null|none|nil|yes|no|on|off)$)/i

export function isNumberOrBoolean(word: string): boolean {
  return NUMBER_OR_BOOLEAN.test(word)
}

/** Whether the lines differ only in single words, each in the place of another. */
export function differInWords(before: string, after: string): boolean {
  const [old, next] = [tokensOf(before), tokensOf(after)]
  return old.length === next.length && old.some((token, index) => token !== next[index])
}

/**
 * The words of numbers, strings and booleans that the line lost, among those of `matched`, which is a part of it.
 * None if it lost a name too, since the code was then rewritten.
 */
export function lostValues(before: string, after: string, matched = before): string[] {
  const seen = wordsOf(matched)
  const lost = diffArrays(wordsOf(before), wordsOf(after))
    .flatMap(({ removed, value }) => (removed ? value : []))
    .filter((word) => seen.includes(word))
  const inStrings = (before.match(STRING) ?? []).flatMap(wordsOf)
  return lost.every((word) => isNumberOrBoolean(word) || inStrings.includes(word)) ? lost : []
}

/** In lower case, and without digit separators. */
export function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).map(withoutSeparators)
}

/** The kind of quote is layout. */
function tokensOf(line: string): string[] {
  return (line.match(TOKEN) ?? []).map((token) => withoutSeparators(token.replace(/^'(.*)'$/, '"$1"')))
}

function withoutSeparators(token: string): string {
  return token.replace(/(?<=^\d[\d_]*)_/g, '')
}
