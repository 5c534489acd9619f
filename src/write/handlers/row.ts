import type { Document } from '../../document/markdown/document'
import type { Row, Table } from '../../document/markdown/outline'
import { isPlaceholder } from '../../document/markdown/placeholders'
import type { Section } from '../../document/markdown/sections'
import { partAt, slice, within, type Edit } from '../../document/markdown/spans'
import { dataRows, tableRow, unescapeCell } from '../../document/markdown/tables'
import { code, plural } from '../../support/words'
import { readsAs, type Draft, type Handler } from '../draft'
import type { AssertionOf } from '../intent'
import { insertAfterLine, insertBeforeLine, lineStart, removeLines } from '../line-edits'
import { openBody, placeholderLines } from '../new-places'
import { cannot, requireOneLine, requireSection } from '../refusals'

export const row: Handler<AssertionOf<'row'>> = {
  holds: (draft, claim) => matchingRows(draft, claim).length > 0 === (claim.present ?? true),

  edits(draft, claim) {
    if (claim.present === false) return matchingRows(draft, claim).map((match) => removeLines(draft.source, match))
    if ('goesLast' in claim) return appendRow(draft, claim)
    const [table] = tablesOf(draft, claim)
    if (!table) throw cannot(`The section ${code(claim.section)} has no table.`, 'Add one, or use a list item.')
    const columns = table.header.cells.length
    if (claim.cells.length !== columns) {
      throw cannot(`The table has ${plural(columns, 'column')}, not ${claim.cells.length}.`, 'Give one cell for each.')
    }
    requireOneLine(...claim.cells)
    return insertFirstRows(draft, table, [tableRow(claim.cells)])
  },
}

export function cellsOf({ text }: Document, { cells }: Row): string[] {
  return cells.map((cell) => unescapeCell(slice(text, cell)))
}

/** Not those of a sub-section, or of a list item. */
export function ownTables(document: Document, section: Section): Table[] {
  const body = openBody(document, section)
  const listed = within(document.items, body).filter(({ depth }) => depth === 1)
  return within(document.tables, body).filter(({ start }) => !partAt(listed, start))
}

/** New rows go first, and take the place of any that only stood in for them. */
export function insertFirstRows(draft: Draft, table: Table, lines: string[]): Edit[] {
  const [first] = table.rows
  if (!first) return [insertAfterLine(draft.source, table.end, lines)]
  const removals = standIns(draft.document, table).map((standIn) => removeLines(draft.source, standIn))
  return [insertBeforeLine(draft.source, first.start, lines), ...removals]
}

function standIns(document: Document, table: Table): Row[] {
  const isEmpty = (candidate: Row): boolean => cellsOf(document, candidate).every(isPlaceholder)
  return dataRows(document, table).length === 0 ? table.rows.filter(isEmpty) : []
}

function appendRow(draft: Draft, claim: AssertionOf<'row'>): Edit[] {
  const { source, document } = draft
  const section = requireSection(draft, claim.section)
  const [table, other] = ownTables(document, section).filter(({ header }) => header.cells.length === claim.cells.length)
  if (!table || other) {
    const message = `The section ${code(claim.section)} has ${other ? 'several tables' : 'no table'} of ${plural(claim.cells.length, 'column')}.`
    throw cannot(message, 'Give each table a heading of its own, and name that.')
  }
  // A table may be indented, or in a quote.
  const margin = /^[ \t>]*/.exec(source.slice(lineStart(source, table.start), table.start + 1))?.[0] ?? ''
  const lines = [margin + tableRow(claim.cells)]
  const last = dataRows(document, table).at(-1)
  if (last) return [insertAfterLine(source, last.end, lines)]
  const placeholders = placeholderLines(document, openBody(document, section))
  return [...insertFirstRows(draft, table, lines), ...placeholders.map((line) => removeLines(source, line))]
}

function tablesOf(draft: Draft, claim: AssertionOf<'row'>): Table[] {
  return within(draft.document.tables, requireSection(draft, claim.section))
}

export function matchingRows(draft: Draft, claim: AssertionOf<'row'>): Row[] {
  const isMatch = ({ cells }: Row): boolean =>
    cells.length === claim.cells.length &&
    cells.every((cell, column) => readsAs(unescapeCell(slice(draft.document.text, cell)), claim.cells[column] ?? ''))
  return tablesOf(draft, claim).flatMap((table) => table.rows.filter(isMatch))
}
