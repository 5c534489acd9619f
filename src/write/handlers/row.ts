import type { Document } from '../../document/markdown/document'
import type { Row, Table } from '../../document/markdown/outline'
import { isPlaceholder } from '../../document/markdown/placeholders'
import type { Section } from '../../document/markdown/sections'
import { partAt, slice, within, type TextEdit } from '../../document/markdown/spans'
import { dataRows, tableRow, unescapeCell } from '../../document/markdown/tables'
import { code, plural } from '../../support/words'
import { readsAs, type Draft, type Handler } from '../draft'
import { cannot, requireOneLine, requireSection } from '../refusals'
import type { AssertionOf } from '../intent'
import { insertAfterLine, insertBeforeLine, lineStart, removeLines } from '../line-edits'
import { openBody, placeholderLines } from '../new-places'

export const row: Handler<AssertionOf<'row'>> = {
  holds: (draft, assertion) => matchingRows(draft, assertion).length > 0 === (assertion.present ?? true),

  edits(draft, assertion) {
    if (assertion.present === false) return matchingRows(draft, assertion).map((old) => removeLines(draft.source, old))
    if ('goesLast' in assertion) return appendRow(draft, assertion)
    const [table] = tablesOf(draft, assertion)
    if (!table) throw cannot(`The section ${code(assertion.section)} has no table.`, 'Add one, or use a list item.')
    const columns = table.header.cells.length
    if (assertion.cells.length !== columns) {
      throw cannot(
        `The table has ${plural(columns, 'column')}, not ${assertion.cells.length}.`,
        'Give one cell for each.',
      )
    }
    requireOneLine(...assertion.cells)
    return insertFirstRows(draft, table, [tableRow(assertion.cells)])
  },
}

export function cellsOf({ text }: Document, { cells }: Row): string[] {
  return cells.map((cell) => unescapeCell(slice(text, cell)))
}

/** The section's tables, leaving out those in a sub-section or a list item. */
export function ownTables(document: Document, section: Section): Table[] {
  const body = openBody(document, section)
  const listed = within(document.items, body).filter(({ depth }) => depth === 1)
  return within(document.tables, body).filter(({ start }) => !partAt(listed, start))
}

/** New rows go first, and replace placeholder rows such as `| None | - |`. */
export function insertFirstRows(draft: Draft, table: Table, lines: string[]): TextEdit[] {
  const [first] = table.rows
  if (!first) return [insertAfterLine(draft.source, table.end, lines)]
  const removals = placeholderRows(draft.document, table).map((placeholder) => removeLines(draft.source, placeholder))
  return [insertBeforeLine(draft.source, first.start, lines), ...removals]
}

function placeholderRows(document: Document, table: Table): Row[] {
  const isEmpty = (candidate: Row): boolean => cellsOf(document, candidate).every(isPlaceholder)
  return dataRows(document, table).length === 0 ? table.rows.filter(isEmpty) : []
}

function appendRow(draft: Draft, assertion: AssertionOf<'row'>): TextEdit[] {
  const { source, document } = draft
  const section = requireSection(draft, assertion.section)
  const [table, other] = ownTables(document, section).filter(
    ({ header }) => header.cells.length === assertion.cells.length,
  )
  if (!table || other) {
    const message = `The section ${code(assertion.section)} has ${other ? 'several tables' : 'no table'} of ${plural(assertion.cells.length, 'column')}.`
    throw cannot(message, 'Give each table a heading of its own, and name that.')
  }
  // A table may be indented, or in a quote.
  const margin = /^[ \t>]*/.exec(source.slice(lineStart(source, table.start), table.start + 1))?.[0] ?? ''
  const lines = [margin + tableRow(assertion.cells)]
  const last = dataRows(document, table).at(-1)
  if (last) return [insertAfterLine(source, last.end, lines)]
  const placeholders = placeholderLines(document, openBody(document, section))
  return [...insertFirstRows(draft, table, lines), ...placeholders.map((line) => removeLines(source, line))]
}

function tablesOf(draft: Draft, { section }: AssertionOf<'row'>): Table[] {
  return within(draft.document.tables, requireSection(draft, section))
}

export function matchingRows(draft: Draft, assertion: AssertionOf<'row'>): Row[] {
  const isMatch = (candidate: Row): boolean =>
    candidate.cells.length === assertion.cells.length &&
    cellsOf(draft.document, candidate).every((cell, column) => readsAs(cell, assertion.cells[column] ?? ''))
  return tablesOf(draft, assertion).flatMap((table) => table.rows.filter(isMatch))
}
