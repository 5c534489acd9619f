import { byNumbers } from '../../document/gsd/phase-id'
import { findDate } from '../../document/state/date/value'
import { sum } from '../../support/collections'
import { nonEmpty, splitLines } from '../../support/text'

/** The last date on the first line that has one, since a title or a body may mention another. Without any it is empty. */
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

/** By date. Within a day, the higher pull request number is the best guess. */
export function seemsNewer(entry: string, day: string, other: string): boolean {
  const otherDay = dayIn(other)
  const [number, otherNumber] = [entry, other].map(pullRequestIn)
  const isTie = day === otherDay && number !== undefined && otherNumber !== undefined
  return isTie ? Number(number) >= Number(otherNumber) : day >= otherDay
}

/** Where git has an entry's work: 0 is the newest, and -1 is nowhere. */
export type Rank = (entry: string) => number

const MOST_COMPARED = 50
const NOWHERE: Rank = () => -1

/** Turns round a list that mostly rises, so that new entries go first. */
export function newestFirst(entries: string[], rank = NOWHERE): string[] {
  const rises = sum([...entries.entries()], ([index, entry]) => ageGap(entry, entries[index + 1] ?? entry, rank))
  return rises > 0 ? entries.toReversed() : entries
}

/** The list without its surplus: the entries that are provably oldest, or else the last. */
export function keepingNewest(entries: string[], limit = Infinity, rank = NOWHERE): string[] {
  const kept = [...entries]
  // Beyond this, the order of the list decides alone.
  kept.splice(limit + MOST_COMPARED)
  while (kept.length > limit) {
    const oldest = kept.reduceRight((older, entry) => (ageGap(entry, older, rank) > 0 ? entry : older))
    kept.splice(kept.lastIndexOf(oldest), 1)
  }
  return kept
}

/** 1 where the first is older, -1 where it is newer, and 0 where nothing tells. The surest sign decides. */
function ageGap(first: string, second: string, rank: Rank): number {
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
