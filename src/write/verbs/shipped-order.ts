import { byNumbers } from '../../document/gsd/phase-id'
import { findDate } from '../../document/state/date/value'
import { sum } from '../../support/collections'
import { nonEmpty, splitLines } from '../../support/text'

/** An entry's day, or ''. It is the last date of the first dated line, since a title may mention another. */
export function dayIn(entry: string): string {
  for (const line of splitLines(entry)) {
    const days = line.split(/[|(]/).flatMap((piece) => {
      const date = findDate(piece.slice(0, 300))
      return date && 'day' in date ? [date.day] : []
    })
    if (days.length > 0) return days.at(-1) ?? ''
  }
  return ''
}

/** Compares by date. Within one day, the higher pull request number is taken to be newer. */
export function seemsNewer(entry: string, day: string, other: string): boolean {
  const otherDay = dayIn(other)
  const [number, otherNumber] = [entry, other].map(pullRequestIn)
  const isTie = day === otherDay && number !== undefined && otherNumber !== undefined
  return isTie ? Number(number) >= Number(otherNumber) : day >= otherDay
}

/** The position of an entry's commit in the history: 0 is the newest, and -1 means that it was not found. */
export type Rank = (entry: string) => number

const MOST_COMPARED = 50
const NOWHERE: Rank = () => -1

/** Reverses a list that mostly runs from old to new, because new entries are added at the top. */
export function newestFirst(entries: string[], rank = NOWHERE): string[] {
  const rises = sum([...entries.entries()], ([index, entry]) => compareAge(entry, entries[index + 1] ?? entry, rank))
  return rises > 0 ? entries.toReversed() : entries
}

/** Cuts the list to the limit. The entries that are provably oldest go first, and otherwise the last ones. */
export function keepingNewest(entries: string[], limit = Infinity, rank = NOWHERE): string[] {
  const kept = [...entries]
  // Finding the oldest is quadratic, so entries far past the limit are dropped by their position alone.
  kept.splice(limit + MOST_COMPARED)
  while (kept.length > limit) {
    const oldest = kept.reduceRight((older, entry) => (compareAge(entry, older, rank) > 0 ? entry : older))
    kept.splice(kept.lastIndexOf(oldest), 1)
  }
  return kept
}

/** 1 if the first is older, -1 if newer, else 0. Tries the date, git, the pull request and the version in turn. */
function compareAge(first: string, second: string, rank: Rank): number {
  const signs: ((entry: string) => string | undefined)[] = [
    (entry): string | undefined => nonEmpty(dayIn(entry)),
    (entry): string | undefined => (rank(entry) === -1 ? undefined : String(Number.MAX_SAFE_INTEGER - rank(entry))),
    pullRequestIn,
    (entry): string | undefined => /^\W*v?(\d+(?:\.\d+)+)\b/.exec(entry)?.[1],
  ]
  for (const sign of signs) {
    const [own, other] = [sign(first), sign(second)]
    if (own !== undefined && other !== undefined && own !== other) return Math.sign(byNumbers(other, own))
  }
  return 0
}

function pullRequestIn(entry: string): string | undefined {
  return entry.match(/(?<=#|\/pull\/|\bPR )\d+\b/g)?.at(-1)
}
