import { byNumbers } from '../../document/gsd/phase-id'
import { findDate } from '../../document/state/date/value'
import { sum } from '../../support/collections'
import { nonEmpty, splitLines } from '../../support/text'
import { partAt, slice, within } from '../../document/markdown/spans'
import { tableRow } from '../../document/markdown/tables'
import { SHIPPED_COLUMNS, shippedSections, type Shipment } from '../../document/state/shipped'
import { utcDay } from '../../support/calendar'
import type { Draft } from '../draft'
import { cannot, requireOneLine } from '../refusals'
import { entriesIn } from '../handlers/shipped'
import type { Verb } from './run-verb'

export function ship(what: string, where = ''): Verb {
  return ({ ours, project, settings }) => {
    if (what.trim() === '') throw cannot('The entry is empty.', 'Say what was shipped.')
    requireOneLine(what, where)
    const listed = newestFirst(entriesIn(ours).map(({ source }) => source))
    const entry = entryFor(ours, { what: what.trim(), when: utcDay(project.now), where })
    const entries = listed.includes(entry) ? listed : [entry, ...listed]
    const limit = Math.max(1, settings.limits['max-shipped'] ?? Infinity)
    return {
      assertions: [
        { kind: 'shipped', entries: [...entries.slice(0, 1), ...keepingNewest(entries.slice(1), limit - 1)] },
      ],
    }
  }
}

const COLUMN_NAMES: Record<keyof Shipment, RegExp> = {
  when: /when|date|day/i,
  where: /where|\bprs?\b|pull|ref|commit|link|^#$/i,
  what: /what|change|title|item|feature|summary|descr/i,
}

/** In the form that the section already has: a row of its table, a bullet or a sub-heading. */
export function entryFor(draft: Draft, shipment: Shipment): string {
  const { document } = draft
  const [first] = entriesIn(draft)
  const [section] = shippedSections(document)
  const table = first ? partAt(document.tables, first.start) : section && within(document.tables, section)[0]
  if (first && !table) {
    // Markdown numbers a list from its first item, whatever the others say.
    const marker = /^(?:#+|[-*+•]|\d+[.)]) +/.exec(first.source)?.[0].replace(/\d+/, '1') ?? '- '
    return marker + inOneCell(shipment, ['when', 'where'])
  }

  const columns = table?.header.cells.map((cell) => slice(document.text, cell)) ?? SHIPPED_COLUMNS
  const cells = columns.map(() => '')
  const withoutColumn = (['when', 'where'] as const).filter((part) => {
    const column = columns.findIndex((name, index) => COLUMN_NAMES[part].test(name) && cells[index] === '')
    if (column !== -1 && columns.length > 1) cells[column] = shipment[part] || ' '
    return column === -1 || columns.length === 1
  })
  const named = columns.findIndex((name, index) => COLUMN_NAMES.what.test(name) && cells[index] === '')
  cells[named === -1 ? Math.max(0, cells.indexOf('')) : named] = inOneCell(shipment, withoutColumn)
  return tableRow(cells.map((cell) => cell.trim()))
}

function inOneCell(shipment: Shipment, details: (keyof Shipment)[]): string {
  const detail = details
    .map((part) => shipment[part])
    .filter(Boolean)
    .join(', ')
  return detail === '' ? shipment.what : `${shipment.what} (${detail})`
}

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
