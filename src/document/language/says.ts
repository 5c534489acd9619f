import type { Span } from '../markdown/spans'
import type { Passage } from '../markdown/passages'
import { oncePer } from '../../support/collections'
import { MENTION, unwrapped, withoutCode, wordsAround } from './clause'
import { CUES, type Cue } from './cues'

export type Meaning = keyof typeof CUES

const LONGEST_READ = 800
const patternOf = oncePer((cue: Cue) => new RegExp(cue.pattern, 'i'))

/** Whether a heading, a cell or any other text has one of the meaning's cues. */
export function says(meaning: Meaning, text: string): boolean {
  const words = proseOf(text)
  return CUES[meaning].some((cue) => matches(cue, words))
}

/** The words of a text that are cues of the meaning, in lower case. */
export function cuesIn(meaning: Meaning, text: string): string[] {
  const words = proseOf(text).toLowerCase()
  return CUES[meaning].flatMap(({ pattern }) => words.match(new RegExp(pattern, 'gi')) ?? [])
}

/** Whether one of the meaning's cues matches where it applies: in a heading or lead-in, the passage, or the mention's clause. */
export function saysOf(meaning: Meaning, passage: Passage, mention?: Span): boolean {
  return firstSaidOf([meaning], passage, mention) !== undefined
}

/** The first of several meanings that `saysOf` would find. It extracts the clause only once. */
export function firstSaidOf<Meant extends Meaning>(
  meanings: readonly Meant[],
  passage: Passage,
  mention?: Span,
): Meant | undefined {
  let clause: string | undefined
  const stands = (cue: Cue): boolean => {
    if (cue.at === 'heading') return passage.headings.some((text) => matches(cue, proseOf(text)))
    if (cue.at === 'lead-in') return passage.introductions.some((text) => matches(cue, proseOf(text)))
    if (cue.at === 'statement') return matches(cue, proseOf(passage.text))
    return mention !== undefined && matches(cue, (clause ??= clauseOf(passage, mention)))
  }
  return meanings.find((meaning) => CUES[meaning].some(stands))
}

function clauseOf(passage: Passage, mention: Span): string {
  const { before, after } = wordsAround(passage, mention)
  return before + MENTION + after
}

function proseOf(text: string): string {
  return withoutCode(unwrapped(text.slice(0, LONGEST_READ)))
}

function matches(cue: Cue, words: string): boolean {
  return patternOf(cue).test(words)
}
