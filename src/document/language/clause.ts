import type { Span } from '../markdown/spans'
import type { Passage } from '../markdown/passages'

/** Stands in a clause for the thing that it mentions. */
export const MENTION = '◊'

const CLAUSE_END = /(?<!\be\.g)[.;!?]\s|\n(?=\**[A-Z][\w ]*:)/
const LONGEST_CLAUSE = 400
const LONGEST_SIDE = 200

/** The sentence or clause around an offset of the document, as what precedes the offset and what starts at it, unwrapped. */
export function clauseAt({ text, start }: Passage, offset: number): { before: string; after: string } {
  const at = offset - start
  const before = text.slice(Math.max(0, at - LONGEST_CLAUSE), at).split(CLAUSE_END)
  const after = text.slice(at, at + LONGEST_CLAUSE).split(CLAUSE_END, 1)
  return { before: unwrapped(before.at(-1) ?? '').replace(/^[ >]+/, ''), after: unwrapped(after[0] ?? '') }
}

/** The clause's words on each side of a mention, without any other code. The mention's code span counts as one word. */
export function wordsAround(passage: Passage, { start, end }: Span): { before: string; after: string } {
  const open = clauseAt(passage, start).before
  const isInSpan = passage.kind !== 'code' && passage.text.slice(0, start - passage.start).split('`').length % 2 === 0
  const rest = clauseAt(passage, end).after
  return {
    before: withoutCode(open).replace('`', ' ').slice(-LONGEST_SIDE),
    after: (isInSpan ? rest.replace(/^[^`]*`/, '') : rest)
      .replace(/(?<!(?:→|->|=>) ?)`[^`]*`/g, '')
      .slice(0, LONGEST_SIDE),
  }
}

/** Whether the offset of the document lies in a struck-out part of the passage. */
export function isStruckAt({ text, start }: Passage, offset: number): boolean {
  return text.slice(0, offset - start).split('~~').length % 2 === 0
}

/** As one line, with single spaces: "not" still denies a word that was wrapped onto the next line, in a quote too. */
export function unwrapped(text: string): string {
  return text.replace(/(?! \S)\s+(?:(?<=[\r\n][ \t]{0,40})>[\s>]*)?/g, ' ')
}

/** Removes code spans, so that a name such as `old/api.ts` is not read as English. */
export function withoutCode(text: string): string {
  return text.replace(/`[^`]*`/g, '')
}

/** Whether the offset of the document lies in words that the passage quotes. */
export function isQuotedAt({ text, start, kind }: Passage, offset: number): boolean {
  const open = /["“]([^"”]*)$/.exec(withoutCode(text.slice(0, offset - start)).replace(/["“][^"”]*["”]/g, ''))
  return kind !== 'code' && /\w\s/.test(open?.[1] ?? '')
}
