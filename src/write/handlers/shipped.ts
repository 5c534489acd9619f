import { slice, within, type Placed, type TextEdit } from '../../document/markdown/spans'
import { tableHead } from '../../document/markdown/tables'
import { LAST_SHIPPED, SHIPPED_COLUMNS, shippedEntries, shippedSections } from '../../document/state/shipped'
import { splitLines, withLineFeeds } from '../../support/text'
import type { Draft, Handler, WriteContext } from '../draft'
import type { AssertionOf } from '../intent'
import { appendBlock, insertAfterLine, insertBeforeLine, lineStart, removeLines } from '../line-edits'
import { createSection, placeholderLines } from '../new-places'
import { insertFirstRows } from './row'

type ShippedEntry = Placed & { source: string }

export function entriesIn({ source, document }: Draft): ShippedEntry[] {
  return (shippedEntries(document) ?? []).map((entry) => ({
    ...entry,
    source: withLineFeeds(slice(source, entry)).trimEnd(),
  }))
}

export const shipped: Handler<AssertionOf<'shipped'>> = {
  holds: (draft, { entries }) =>
    JSON.stringify(entriesIn(draft).map(({ source }) => source)) === JSON.stringify(entries),

  edits(draft, { entries: wanted }, context) {
    const { source } = draft
    const existing = entriesIn(draft)
    const [first] = existing
    if (!first) return startEntries(draft, wanted, context)

    const quote = /^.*> ?/.exec(source.slice(lineStart(source, first.start), first.start))?.[0] ?? ''
    const linesAbove = (entry: string): string[] => [...splitLines(quote + entry), ...gapAround(entry)]
    const linesBelow = (entry: string): string[] => [...gapAround(entry), ...splitLines(quote + entry)]
    const above = ({ start }: Placed, added: string[]): TextEdit =>
      insertBeforeLine(source, start, added.flatMap(linesAbove))
    const below = ({ end }: Placed, added: string[]): TextEdit =>
      insertAfterLine(source, end, added.flatMap(linesBelow))

    // Entries that stay are not rewritten, so their bytes survive.
    const edits: TextEdit[] = []
    let next = 0
    let lastKept: ShippedEntry | undefined
    for (const entry of existing) {
      const position = wanted.indexOf(entry.source, next)
      if (position === -1) {
        edits.push(removeLines(source, entry))
        continue
      }
      edits.push(above(entry, wanted.slice(next, position)))
      next = position + 1
      lastKept = entry
    }
    const rest = wanted.slice(next)
    return lastKept ? [...edits, below(lastKept, rest)] : [above(first, rest), ...edits]
  },
}

/** An entry that is a sub-heading needs a blank line beside it; a row or a bullet does not. */
function gapAround(entry: string): string[] {
  return /^(?:#+ |\*\*.*\*\*$)/.test(entry) ? [''] : []
}

function startEntries(draft: Draft, entries: string[], context: WriteContext): TextEdit[] {
  const { source, document } = draft
  const lines = [...(entries[0]?.startsWith('|') ? tableHead(SHIPPED_COLUMNS) : []), ...entries.flatMap(splitLines)]
  const [section] = shippedSections(document)
  if (!section) return [createSection(draft, LAST_SHIPPED, lines, context)]
  const [table] = within(document.tables, section)
  if (table) return insertFirstRows(draft, table, entries)
  const [placeholder] = placeholderLines(document, section)
  if (!placeholder) return [appendBlock(source, section, lines)]
  const { text: block } = insertBeforeLine(source, placeholder.start, lines)
  return [{ start: removeLines(source, placeholder).start, end: placeholder.end, text: block.trimEnd() }]
}
