import type { Document } from './document'
import type { Row, Table } from './outline'
import { partAt, slice, type Span } from './spans'
import { isPlaceholder } from './placeholders'

export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map(escapeCell).join(' | ')} |`
}

export function escapeCell(text: string): string {
  return text.replaceAll('|', '\\|')
}

export function unescapeCell(source: string): string {
  return source.replaceAll('\\|', '|')
}

export function tableHead(columns: readonly string[]): string[] {
  return [tableRow(columns), tableRow(columns.map(() => '---'))]
}

export function dataRows({ text }: Document, table: Table): Row[] {
  const cellsOf = (row: Row): string[] => row.cells.map((cell) => slice(text, cell))
  const header = cellsOf(table.header).join('|')
  return table.rows.filter((row) => !cellsOf(row).every(isPlaceholder) && cellsOf(row).join('|') !== header)
}

/** The cell of a row that stands in the first column whose header matches. */
export function cellUnder({ text, tables }: Document, { start }: Span, header: RegExp): string | undefined {
  const table = partAt(tables, start)
  const column = table?.header.cells.findIndex((cell) => header.test(slice(text, cell).replaceAll('*', '')))
  const cell = table && partAt(table.rows, start)?.cells[column ?? -1]
  return cell && slice(text, cell)
}
