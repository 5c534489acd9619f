// A merge in which both sides only added list items or table rows.
import { byStart, contains, slice, type Span, type TextEdit } from '../document/markdown/spans'
import { isPlaceholder } from '../document/markdown/placeholders'
import { allSections } from '../document/markdown/sections'
import { dataRows } from '../document/markdown/tables'
import { bookkeepingSpans } from '../document/state/bookkeeping'
import { collapse } from '../support/text'
import { applyEdits, type Draft } from './draft'
import { itemText } from './handlers/item'
import { cellsOf } from './handlers/row'
import { lineEnd, lineStart, newlineAt } from './line-edits'

const NUMBER = /(?<=^[\s>]*)\d+(?=[.)]\s)/

/** An item with all that is nested in it, or a row, as whole lines. */
interface MergeEntry extends Span {
  depth: number
  section: string
  /** Its section, its parents and its text, which are the same in every version that has it. */
  key: string
  /** The same for two entries that set one bold label. */
  label?: string
}

interface Side {
  draft: Draft
  added: MergeEntry[]
  /** The source with spaces in place of the additions, dates, stamp and counters. */
  shared: string
}

/**
 * Our side with their additions, or undefined where a side did more than add.
 * Only the common ancestor can tell an entry that one side added from one that the other removed or reworded.
 */
export async function withTheirAdditions(
  versions: { ours: Draft; theirs: Draft; ancestor: Draft },
  isGsd: boolean,
): Promise<Draft | undefined> {
  const ourEntries = entriesOf(versions.ours, isGsd)
  const theirEntries = entriesOf(versions.theirs, isGsd)
  const [ourKeys, theirKeys] = [keysOf(ourEntries), keysOf(theirEntries)]
  const ours = sideOf(versions.ours, ourEntries, theirKeys, isGsd)
  const theirs = sideOf(versions.theirs, theirEntries, ourKeys, isGsd)
  if (withoutSpace(ours.shared) !== withoutSpace(theirs.shared)) return undefined
  if (theirs.added.some(({ label }) => label && ours.added.some((other) => other.label === label))) return undefined

  const original = entriesOf(versions.ancestor, isGsd)
  const grown = new Set([...ours.added, ...theirs.added].map(({ section }) => section))
  // Under a heading that is new, an entry may be any old one reworded.
  const headings = new Set(versions.ancestor.document.headings.map(({ text }) => text))
  const mayBeRenamed = [...grown].some((section) => section !== '' && !headings.has(section))
  const isLost = ({ key, section }: MergeEntry): boolean =>
    (mayBeRenamed || grown.has(section)) && !(ourKeys.has(key) && theirKeys.has(key))
  if (original.some(isLost)) return undefined

  const merged = await applyEdits(ours.draft, insertions(ours, theirs))
  const mergedKeys = keysOf(entriesOf(merged, isGsd))
  return [...ourKeys, ...theirKeys].every((key) => mergedKeys.has(key)) ? merged : undefined
}

function keysOf(entries: MergeEntry[]): Set<string> {
  return new Set(entries.map(({ key }) => key))
}

function withoutSpace(text: string): string {
  return text.replace(/\s/g, '')
}

function entriesOf({ source, document }: Draft, isGsd: boolean): MergeEntry[] {
  const sections = allSections(document)
  const bookkeeping = bookkeepingSpans(document, isGsd)
  const entry = (span: Span, texts: string[], depth: number): MergeEntry => {
    const section = sections.findLast((candidate) => contains(candidate, span.start))?.heading.text ?? ''
    const label = /^\*\*[^*]+(?::\*\*|\*\*:)/.exec(texts.at(-1) ?? '')?.[0]
    return {
      start: lineStart(source, span.start),
      end: lineEnd(source, span.start + slice(source, span).trimEnd().length),
      depth,
      section,
      key: [section, ...texts].join('\n'),
      label: label && [section, ...texts.slice(0, -1), label].join('\n'),
    }
  }
  let parents: string[] = []
  const items = document.items.flatMap((item) => {
    const text = itemText(document, item)
    parents = [...parents.slice(0, item.depth - 1), text]
    return isPlaceholder(text) ? [] : [entry(item, parents, item.depth)]
  })
  const rows = document.tables
    .flatMap((table) => dataRows(document, table))
    .map((row) => entry(row, [collapse(`| ${cellsOf(document, row).join(' | ')}`)], 1))
  return [...items, ...rows]
    .filter(({ start, end }) => !bookkeeping.some((span) => span.start < end && span.end > start))
    .sort(byStart)
}

function sideOf(draft: Draft, entries: MergeEntry[], otherKeys: Set<string>, isGsd: boolean): Side {
  const added: MergeEntry[] = []
  for (const entry of entries) {
    if (!otherKeys.has(entry.key) && entry.start >= (added.at(-1)?.end ?? 0)) added.push(entry)
  }
  const shared = [...added, ...bookkeepingSpans(draft.document, isGsd)].reduce(
    (text, span) => text.slice(0, span.start) + ' '.repeat(span.end - span.start) + text.slice(span.end),
    draft.source,
  )
  return { draft, added, shared }
}

/** Each of their entries goes after the shared text that it follows on their side, and after our additions there. */
function insertions(ours: Side, theirs: Side): TextEdit[] {
  const { source } = ours.draft
  const placeIn = ({ shared }: Side, { start }: MergeEntry): number => withoutSpace(shared.slice(0, start)).length
  const ourPlaces = ours.added.map((entry) => placeIn(ours, entry))
  const nonSpaceOffsets = Array.from(ours.shared.matchAll(/\S/g), ({ index }) => index)
  const numbers = new Map<MergeEntry, number>()
  return theirs.added.map((entry) => {
    const place = placeIn(theirs, entry)
    // A nested entry stays with its parent, above any shallower one of ours.
    const after = ours.added.findLast(({ depth }, index) => ourPlaces[index] === place && depth >= entry.depth)
    const end = after?.end ?? lineEnd(source, nonSpaceOffsets[place - 1] ?? 0)
    let text = slice(theirs.draft.source, entry)
    if (!after) {
      const above = theirs.draft.source.slice(0, entry.start)
      return { start: end, end, text: above.slice(lineEnd(above, above.trimEnd().length)) + text }
    }
    const ourNumber = NUMBER.exec(slice(source, after))?.[0]
    if (ourNumber !== undefined && after.depth === entry.depth) {
      const number = (numbers.get(after) ?? Number(ourNumber)) + 1
      numbers.set(after, number)
      text = text.replace(NUMBER, String(number))
    }
    return { start: end, end, text: newlineAt(source, end) + text }
  })
}
