import { compareText } from '../../support/text'

/** Digits, an optional capital, and any `.digits`: 2, 2.1, 12A. */
export const PHASE_ID = String.raw`\d+[A-Z]?(?:\.\d+)*`

/** Zero padding means nothing, but 2.10 is not 2.1. */
export function normalPhaseId(id: string): string {
  return id.replace(/(^|\.)0+(?=\d)/g, '$1')
}

/** "Phase", in the languages in which roadmaps are written. */
export const PHASE_WORD = '(?:[Pp]hase|PHASE|[Ff]ase|[Ff]aza|Фаза|Этап|阶段|階段|フェーズ)'

const LEADING_ID = new RegExp(String.raw`^[*_\s[]*(?:${PHASE_WORD} ?)?(${PHASE_ID})(?![\w-]|\.\d)`)
const NAMED_ID = new RegExp(String.raw`${PHASE_WORD} ?(${PHASE_ID})(?![\w-]|\.\d|\+)`, 'g')

/** The id with which a value such as `03 of 5 (Ship)` starts. */
export function leadingPhaseId(value: string): string | undefined {
  const id = LEADING_ID.exec(value)?.[1]
  return id && normalPhaseId(id)
}

/** Each phase that a text names, as in "before Phase 3". */
export function phaseIdsIn(text: string): string[] {
  return [...new Set([...text.matchAll(NAMED_ID)].map(([, id = '']) => normalPhaseId(id)))]
}

export function isBacklog(id: string): boolean {
  return /^999(?:\.|$)/.test(id)
}

/** Orders phase ids, versions and file names: 8 comes before 10, and 2 before 2.1. */
export function byNumbers(left: string, right: string): number {
  const padded = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(8, '0'))
  return compareText(padded(left), padded(right))
}
