import { findDate } from '../document/date-value'

/** The last date, since a title may mention another. An entry without one sorts as the oldest. */
export function dayIn(entry: string): string {
  const days = entry.split(/[|(\n]/).flatMap((piece) => {
    const date = findDate(piece.slice(0, 300))
    return date && 'day' in date ? [date.day] : []
  })
  return days.at(-1) ?? ''
}

/** Turns a list from the file's order into newest first, and back. Only dates that rise all the way show oldest first. */
export function orderOf(entriesInFile: string[]): (entries: string[]) => string[] {
  const days = entriesInFile.map(dayIn).filter(Boolean)
  const isOldestFirst = days[0] !== days.at(-1) && days.every((day, index) => day >= (days[index - 1] ?? day))
  return (entries) => (isOldestFirst ? entries.toReversed() : entries)
}
