// `edit set`, `edit add` and `edit remove`, each on one field, list item or table row.
import escapeRegExp from 'escape-string-regexp'
import type { Document } from '../../document/markdown/document'
import type { Table } from '../../document/markdown/outline'
import { slice, within, type Placed, type Span } from '../../document/markdown/spans'
import { isPlaceholder } from '../../document/markdown/placeholders'
import { isHeadingOf, sectionKey, type Section } from '../../document/markdown/sections'
import { dataRows, unescapeCell } from '../../document/markdown/tables'
import { LAST_SHIPPED } from '../../document/state/shipped'
import { collapse } from '../../support/text'
import { code, plural } from '../../support/words'
import { itemText, matchingItems } from '../handlers/item'
import { cellsOf, matchingRows, ownTables } from '../handlers/row'
import type { AnyAssertion, AssertionOf } from '../intent'
import { isMarkedPast, openBody } from '../new-places'
import type { Draft } from '../draft'
import { cannot, requireOneLine, requireSection, soleSection } from '../refusals'
import type { Verb } from './run-verb'
import { statusWordFor } from '../../document/gsd/position'
import { fieldKey, findBodyFields } from '../../document/markdown/fields'
import { frontMatterFields } from '../handlers/field'

export function setField(name: string, value: string, section: string | undefined): Verb {
  return ({ ours, settings }) => {
    const field = { kind: 'field', name, value, section } as const
    if (settings.profile === 'gsd') {
      return { assertions: fieldKey(name) === 'status' ? statusAssertions(ours, field) : [field] }
    }
    const isSection = section === undefined && namesOnlyAParagraph(ours, name)
    return { assertions: [isSection ? { kind: 'section', section: name, body: value } : field] }
  }
}

/** GSD reads the front matter's status as one of a few words, so prose goes into the body alone. */
function statusAssertions(draft: Draft, field: AssertionOf<'field'>): AssertionOf<'field'>[] {
  const word = statusWordFor(field.value)
  if (word === field.value || frontMatterFields(draft, 'status').length === 0) return [field]
  const inFrontMatter =
    word === undefined ? [] : [{ kind: 'field', name: 'status', value: word, in: 'front-matter' } as const]
  const hasBodyField = findBodyFields(draft.document, 'Status').length > 0
  return [...inFrontMatter, ...(hasBodyField || word === undefined ? [{ ...field, in: 'body' } as const] : [])]
}

/** A section of one paragraph, such as Current Focus, serves as a field where none has its name. */
function namesOnlyAParagraph(draft: Draft, name: string): boolean {
  const { document } = draft
  if (findBodyFields(document, name).length > 0 || frontMatterFields(draft, name).length > 0) return false
  const section = soleSection(draft, name)
  if (!section || sectionKey(section.heading.text) !== sectionKey(name)) return false
  const { headings, items, tables, codeBlocks, comments, text } = document
  const structure = [headings, items, tables, codeBlocks, comments].flatMap((parts) => within<Span>(parts, section))
  return structure.length === 0 && !/\n\s*\n/.test(slice(text, section).trim())
}

export function addItem(section: string, text: string): Verb {
  return ({ ours }) => {
    const { document } = ours
    const found = soleSection(ours, section)
    if (found && isHeadingOf(found.heading.text, LAST_SHIPPED) && within(document.tables, found).length > 0) {
      throw cannot(`${LAST_SHIPPED} is a table that is kept in order of date.`, 'Use `statefresh edit ship`.')
    }
    const cells = cellsIn(text)
    if (!found) return { assertions: [{ kind: 'item', section, text }] }
    if (!takesRow(document, found, cells)) {
      const item = { kind: 'item', section, text, isOwnEntry: true } as const
      const listed = matchingItems(ours, item)
      refuseIfMarkedPast(document, found, listed)
      const isTicked = (source: string): boolean => /^\[x\]/i.test(source)
      const reopens =
        !isTicked(text) && listed.length > 0 && listed.every(({ lead }) => isTicked(slice(document.text, lead)))
      return { assertions: [reopens ? { ...item, checked: false } : item] }
    }
    requireOneLine(text)
    if (cells.every(isPlaceholder)) throw cannot('The row says nothing.', 'Give the text of at least one cell.')
    const row = { kind: 'row', section, cells, goesLast: true } as const
    refuseIfMarkedPast(document, found, matchingRows(ours, row))
    return { assertions: [row] }
  }
}

function refuseIfMarkedPast(document: Document, section: Section, listed: Placed[]): void {
  const [first] = listed
  if (!first || !listed.every(({ start }) => isMarkedPast(document, section, start))) return
  throw cannot(
    `Line ${first.line} lists that as settled, so adding it would say both.`,
    'Take it out there with `statefresh edit remove`, then add it. Or give the new one other words.',
  )
}

/** Whether to add a row. If the section has a list too, only a text with one cell for each column is a row. */
function takesRow(document: Document, section: Section, cells: string[]): boolean {
  const tables = ownTables(document, section)
  const [first] = tables
  if (!first) return false
  const hasList = within(document.items, openBody(document, section)).some(
    ({ lead }) => !isPlaceholder(slice(document.text, lead)),
  )
  const fits = tables.some(({ header }: Table) => header.cells.length === cells.length)
  if (hasList || fits) return fits && (!hasList || cells.length > 1)
  const columns = cellsOf(document, first.header)
  throw cannot(
    `${code(section.heading.text)} is a table of ${plural(columns.length, 'column')}, and the text has ${plural(cells.length, 'cell')}.`,
    `Give one cell for each, as in ${code(columns.join(' | '))}. A cell may be empty.`,
  )
}

/** A row as it is typed. Its outer pipes are optional, as a pair. */
function cellsIn(text: string): string[] {
  return text
    .trim()
    .replace(/^\|(.*)(?<!\\)\|$/, '$1')
    .split(/(?<!\\)\|/)
    .map((cell) => unescapeCell(cell).trim())
}

interface Removable {
  /** An item's text, or a row's cells. */
  texts: string[]
  absence: AnyAssertion
}

export function removeItem(section: string, text: string): Verb {
  return ({ ours }) => {
    const { document } = ours
    const found = requireSection(ours, section)
    const items = within(document.items, found).map((item): Removable => {
      const whole = itemText(document, item)
      return { texts: [whole], absence: { kind: 'item', section, text: whole, present: false } }
    })
    const rows = within(document.tables, found)
      .flatMap((table) => dataRows(document, table))
      .map((row): Removable => {
        const cells = cellsOf(document, row)
        return { texts: cells.map(collapse), absence: { kind: 'row', section, cells, present: false } }
      })
    const matches = closestMatches(items, rows, collapse(text))
    const [match] = matches
    if (match === undefined || matches.length > 1) {
      const noun = rows.length === 0 ? 'item' : items.length === 0 ? 'row' : 'entry'
      throw cannot(
        `${code(text)} matches ${plural(matches.length, noun, noun === 'entry' ? 'entries' : undefined)} in ${code(found.heading.text)}; it must match exactly one.`,
        `Give the ${noun}'s whole text.`,
      )
    }
    return { assertions: [match.absence] }
  }
}

/** A whole item or row, else a whole cell, else whole words: `03-1` does not find `03-10`. */
function closestMatches(items: Removable[], rows: Removable[], wanted: string): Removable[] {
  if (wanted === '') return []
  const asRow = cellsIn(wanted).join('\n')
  const whole = [
    ...items.filter(({ texts }) => texts.includes(wanted)),
    ...rows.filter(({ texts }) => texts.join('\n') === asRow),
  ]
  if (whole.length > 0) return whole
  const asWords = new RegExp(`(?:^|[\\s([*\`"])${escapeRegExp(wanted)}[.,;:!?)\\]*\`"]*(?:\\s|$)`)
  const hasWords = ({ texts }: Removable): boolean => asWords.test(texts.join(' | '))
  const byCell = rows.filter(({ texts }) => texts.includes(wanted))
  return [...items.filter(hasWords), ...(byCell.length > 0 ? byCell : rows.filter(hasWords))]
}
