import type { Document } from './document'
import { BOLD_LINE_DEPTH, type Placed, type Row, type Table } from './outline'
import { isPlaceholder } from './placeholders'
import { findSections, type Section } from './sections'
import { slice, within } from './spans'

export const LAST_SHIPPED = 'Last Shipped'

/** The entries under Last Shipped, or undefined where there is no such section. */
export function shippedEntries(document: Document): Placed[] | undefined {
  const sections = findSections(document, LAST_SHIPPED)
  return sections.length === 0 ? undefined : sections.flatMap((section) => entriesOf(document, section))
}

export function dataRows({ text }: Document, table: Table): Row[] {
  const cellsOf = (row: Row): string[] => row.cells.map((cell) => slice(text, cell))
  const header = cellsOf(table.header).join('|')
  return table.rows.filter((row) => !cellsOf(row).every(isPlaceholder) && cellsOf(row).join('|') !== header)
}

function entriesOf(document: Document, section: Section): Placed[] {
  const tables = within(document.tables, section)
  if (tables.length > 0) return tables.flatMap((table) => dataRows(document, table))

  const headings = within(document.headings, section)
  const topDepth = headings.reduce((depth, heading) => Math.min(depth, heading.depth), BOLD_LINE_DEPTH)
  const items = within(document.items, section).filter(
    (item) => item.depth === 1 && !isPlaceholder(slice(document.text, item.lead)),
  )
  // Bold lines above bullets group the entries; alone, they are the entries.
  if (topDepth === BOLD_LINE_DEPTH && items.length > 0) return items
  const entries = headings.filter((heading) => heading.depth === topDepth)
  return entries.map((heading, index) => ({ ...heading, end: entries[index + 1]?.start ?? section.end }))
}
