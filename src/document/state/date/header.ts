import type { Document } from '../../markdown/document'
import type { DateCandidate } from './candidates'
import { ownDates } from './ownership'

export type HeaderDate = DateCandidate

/** For a prominent place, then for one among the sections. The lowest wins. */
const RANKS = { updated: [0, 2], bare: [1, 5], reviewed: [3, 7], activity: [4, 6], asOf: [8, 9] } as const

/** The document's own date, readable or not. Undefined where it states none. */
export function headerDate(document: Document, isGsd: boolean): HeaderDate | undefined {
  const candidates = ownDates(document, isGsd)
  return (isGsd ? newestGsdDate(candidates) : undefined) ?? mostProminent(candidates)
}

/** GSD keeps several dates and does not move them together. */
export function isGsdDate({ kind }: DateCandidate): boolean {
  return kind === 'updated' || kind === 'activity'
}

function newestGsdDate(candidates: DateCandidate[]): DateCandidate | undefined {
  let newest: (DateCandidate & { day: string }) | undefined
  for (const candidate of candidates) {
    if ('day' in candidate && isGsdDate(candidate) && candidate.day > (newest?.day ?? '')) newest = candidate
  }
  return newest
}

function mostProminent(candidates: DateCandidate[]): DateCandidate | undefined {
  const rank = ({ kind, prominent }: DateCandidate): number => RANKS[kind][prominent ? 0 : 1]
  return candidates.toSorted((left, right) => rank(left) - rank(right))[0]
}
