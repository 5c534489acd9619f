import type { Row, Table } from '../../markdown/outline'
import { isPlaceholder } from '../../markdown/placeholders'
import { slice, within } from '../../markdown/spans'
import { dataRows, tableRow, unescapeCell } from '../../markdown/tables'
import { code, plural } from '../../support/words'
import { readsAs, type Draft, type Edit, type Handler } from '../draft'
import type { AssertionOf } from '../intent'
import { insertAfterLine, insertBeforeLine, removeLines } from '../line-edits'
import { cannot, noSuchSection, requireOneLine, soleSection } from '../refusals'

export const row: Handler<AssertionOf<'row'>> = {
  holds: (draft, claim) => matchingRows(draft, claim).length > 0 === (claim.present ?? true),

  edits(draft, claim) {
    if (claim.present === false) return matchingRows(draft, claim).map((match) => removeLines(draft.source, match))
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

/** New rows go first, and take the place of any that only stood in for them. */
export function insertFirstRows({ source, document }: Draft, table: Table, lines: string[]): Edit[] {
  const [first] = table.rows
  if (!first) return [insertAfterLine(source, table.end, lines)]
  const isEmpty = ({ cells }: Row): boolean => cells.every((cell) => isPlaceholder(slice(document.text, cell)))
  const standIns = dataRows(document, table).length === 0 ? table.rows.filter(isEmpty) : []
  return [insertBeforeLine(source, first.start, lines), ...standIns.map((standIn) => removeLines(source, standIn))]
}

function tablesOf(draft: Draft, claim: AssertionOf<'row'>): Table[] {
  const section = soleSection(draft, claim.section)
  if (!section) throw noSuchSection(draft, claim.section)
  return within(draft.document.tables, section)
}

function matchingRows(draft: Draft, claim: AssertionOf<'row'>): Row[] {
  const isMatch = ({ cells }: Row): boolean =>
    cells.length === claim.cells.length &&
    cells.every((cell, column) => readsAs(unescapeCell(slice(draft.document.text, cell)), claim.cells[column] ?? ''))
  return tablesOf(draft, claim).flatMap((table) => table.rows.filter(isMatch))
}
