import type { Document } from './document'
import { BOLD_LINE_DEPTH, type Placed, type Row, type Table } from './outline'
import { isPlaceholder } from './placeholders'
import { findSections, sectionKey, type Section } from './sections'
import { linesOf, partAt, slice, trimmed, within } from './spans'

export const LAST_SHIPPED = 'Last Shipped'

const OTHER_STANDARD_SECTIONS = ['current focus', 'blockers', 'next up', 'pointers', 'uncertain']
const RULE = /^(?:-{3,}|\*{3,}|_{3,})\s*$/
const LINK_DEFINITION = /^\[[^\]]+\]:/

/** Another standard section ends Last Shipped, even where its heading is of a lower level. */
export function shippedSections(document: Document): Section[] {
  return findSections(document, LAST_SHIPPED).map((section) => {
    const next = within(document.headings, section).find(({ text }) =>
      OTHER_STANDARD_SECTIONS.includes(sectionKey(text)),
    )
    return { ...section, end: next?.start ?? section.end }
  })
}

/** The entries under Last Shipped, or undefined where there is no such section. */
export function shippedEntries(document: Document): Placed[] | undefined {
  const sections = shippedSections(document)
  return sections.length === 0 ? undefined : sections.flatMap((section) => entriesOf(document, section))
}

export function dataRows({ text }: Document, table: Table): Row[] {
  const cellsOf = (row: Row): string[] => row.cells.map((cell) => slice(text, cell))
  const header = cellsOf(table.header).join('|')
  return table.rows.filter((row) => !cellsOf(row).every(isPlaceholder) && cellsOf(row).join('|') !== header)
}

function entriesOf(document: Document, section: Section): Placed[] {
  const listed = within(document.items, section).filter((item) => item.depth === 1)
  const rows = within(document.tables, section).flatMap((table) =>
    partAt(listed, table.start) ? [] : dataRows(document, table),
  )
  if (rows.length > 0) return rows

  const headings = within(document.headings, section)
  const topDepth = headings.reduce((depth, heading) => Math.min(depth, heading.depth), BOLD_LINE_DEPTH)
  const typedBullets = within(document.lines, section).filter((line) => document.text[line.start] === '•')
  const items =
    listed.length > 0 ? listed.filter((item) => !isPlaceholder(slice(document.text, item.lead))) : typedBullets
  // Bold lines above bullets group the entries; alone, they are the entries.
  if (topDepth === BOLD_LINE_DEPTH && items.length > 0) return items
  const entries = headings.filter((heading) => heading.depth === topDepth)
  return entries.map((heading, index) =>
    withoutClosingMatter(document, { ...heading, end: entries[index + 1]?.start ?? section.end }),
  )
}

/** A rule, what follows it, and link definitions at the end belong to the document, and not to the entry above them. */
function withoutClosingMatter({ text, codeBlocks, comments }: Document, entry: Placed): Placed {
  const lines = linesOf(text, entry)
  const isBlank = (line: Placed | undefined): boolean => line !== undefined && slice(text, line).trim() === ''
  const reads = (pattern: RegExp, line: Placed): boolean =>
    pattern.test(slice(text, line)) && !partAt(codeBlocks, line.start) && !partAt(comments, line.start)
  const rule = lines.findIndex((line, index) => reads(RULE, line) && isBlank(lines[index - 1]))
  const own = rule === -1 ? lines : lines.slice(0, rule)
  const last = own.findLast((line) => !isBlank(line) && !reads(LINK_DEFINITION, line))
  return trimmed(text, { ...entry, end: last?.end ?? entry.end })
}
