import type { Document } from './document'
import type { Row, Table } from './outline'
import { isPlaceholder } from './placeholders'
import { slice } from './spans'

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
