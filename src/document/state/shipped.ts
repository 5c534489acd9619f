import type { Document } from '../markdown/document'
import { BOLD_LINE_DEPTH } from '../markdown/outline'
import { linesOf, partAt, slice, trimmed, within, type Placed } from '../markdown/spans'
import { isPlaceholder } from '../markdown/placeholders'
import { findSections, sectionKey, type Section } from '../markdown/sections'
import { dataRows } from '../markdown/tables'
import { localDay } from '../../support/calendar'
import { printable, shortHash, truncate } from '../../support/words'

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

function entriesOf(document: Document, section: Section): Placed[] {
  const listed = within(document.items, withoutSideLists(document, section)).filter((item) => item.depth === 1)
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

/** After the entries, a plain line such as "Known gaps:" starts a list of something else. */
function withoutSideLists({ text, lines, items, headings }: Document, section: Section): Section {
  const own = within(items, section).filter(({ depth }) => depth === 1)
  const label = within(lines, { start: own[0]?.end ?? section.end, end: section.end }).find(
    (line) => /^\D*:[*_]*$/.test(slice(text, line)) && !partAt(own, line.start) && !partAt(headings, line.start),
  )
  return { ...section, end: label?.start ?? section.end }
}

/** A `---` line, what follows it, and closing link definitions belong to the document, not to the last entry. */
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

export const SHIPPED_COLUMNS = ['What', 'When', 'Where']

export interface Shipment {
  what: string
  when: string
  where: string
}

export function shipmentOf(work: {
  title: string
  committedAt: string
  commit: string
  pullRequest?: number
}): Shipment {
  return {
    // A commit's subject is text: it must not open a comment, a tag, a link or an import in the file.
    what:
      printable(truncate(work.title, 120))
        .replace(/[\\<[]|(?<![a-z\d`])@/gi, '\\$&')
        .trim() || '(no subject)',
    when: localDay(work.committedAt),
    where: work.pullRequest === undefined ? shortHash(work.commit) : `#${work.pullRequest}`,
  }
}
