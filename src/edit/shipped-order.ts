import { findDate } from '../state/date/value'
import { splitLines } from '../support/text'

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
  const [number, otherNumber] = [entry, other].map((text) => text.match(/(?<=#)\d+\b/g)?.at(-1))
  const isTie = day === otherDay && number !== undefined && otherNumber !== undefined
  return isTie ? Number(number) >= Number(otherNumber) : day >= otherDay
}

/**
 * Turns round a list whose entries are all dated, and only rise, so that its newest are not the ones archived.
 * Left as it is, its order could no longer be told once its entries shared a day.
 */
export function newestFirst(entries: string[]): string[] {
  const days = entries.map(dayIn)
  const rises = days[0] !== days.at(-1) && days.every((day, index) => day !== '' && day >= (days[index - 1] ?? day))
  return rises ? entries.toReversed() : entries
}
