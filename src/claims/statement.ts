import type { Document } from '../document/document'
import type { Placed } from '../document/outline'
import { allSections } from '../document/sections'
import { contains, countBefore, partAt, slice } from '../document/spans'

/** The surroundings of a claim, which decide whether it is one. */
export interface Statement {
  /** Its list item's first paragraph, its table row, or its line with the neighbours that it is wrapped into. */
  text: string
  /** Where the claim starts in `text`. */
  at: number
  /** The headings above it. The document's title counts only where it is the nearest. */
  headings: string[]
  /** The list items and the line that lead up to it. */
  introductions: string[]
  /** Ticked or struck out, itself or as part of an item that is. */
  isClosed: boolean
}

const REACH = 400
const CLAUSE_END = /[.;!?]\s|\n(?=\**[A-Z][\w ]*:)/
const CLOSED_ITEM = /^(?:\[[xX-]\]|✅|✔|☑|~~)/

export function statementReader(document: Document): (offset: number) => Statement {
  const { text, items, lines } = document
  const sections = allSections(document)
  const title = sections[0]?.heading.depth === 1 ? sections[0] : undefined
  return (offset) => {
    const enclosing = enclosingItems(document, offset)
    const lead = enclosing.at(-1)?.lead
    const span = lead && contains(lead, offset) ? lead : wrappedLines(document, offset)
    const start = Math.max(span.start, offset - REACH)
    const own = text.slice(start, Math.min(span.end, offset + REACH))
    const headings = sections
      .filter(({ heading, end }) => heading.start <= offset && offset < end)
      .filter((section, index, { length }) => section !== title || index === length - 1)
      .map(({ heading }) => heading.text)
    const leads = enclosing.map((item) => slice(text, item.lead).slice(0, REACH))
    const intro = lines[countBefore(lines, listStart(items, enclosing[0]) ?? 0) - 1]
    return {
      text: own,
      at: offset - start,
      headings,
      introductions: [
        ...leads.slice(0, -1),
        ...(intro?.place === 'paragraph' ? [slice(text, intro).slice(0, REACH)] : []),
      ],
      isClosed:
        [...leads, own].some((part) => CLOSED_ITEM.test(part)) ||
        text.slice(start, offset).split('~~').length % 2 === 0,
    }
  }
}

/** Outermost first. */
function enclosingItems({ items }: Document, offset: number): Document['items'] {
  const enclosing: Document['items'] = []
  for (let index = countBefore(items, offset + 1) - 1, item = items[index]; item; item = items[--index]) {
    if (contains(item, offset)) enclosing.unshift(item)
    if (item.depth === 1) break
  }
  return enclosing
}

function listStart(items: Document['items'], member: Placed | undefined): number | undefined {
  if (!member) return undefined
  let first = member
  for (
    let index = countBefore(items, member.start) - 1, item = items[index];
    item && first.start - item.end < 6;
    item = items[--index]
  ) {
    if (item.depth === 1) first = item
  }
  return first.start
}

function wrappedLines({ lines }: Document, offset: number): { start: number; end: number } {
  const line = partAt(lines, offset)
  if (line?.place !== 'paragraph') return line ?? { start: offset, end: offset }
  const index = countBefore(lines, line.start)
  const neighbour = (step: number): Placed => {
    const other = lines[index + step]
    return other?.place === 'paragraph' && other.line === line.line + step ? other : line
  }
  return { start: neighbour(-1).start, end: neighbour(1).end }
}

/** The claim's own sentence or clause, split into what precedes the claim and what starts with it. */
export function clauseOf({ text, at }: Statement): { before: string; after: string } {
  return {
    before: text.slice(0, at).split(CLAUSE_END).at(-1) ?? '',
    after: text.slice(at).split(CLAUSE_END, 1).join(''),
  }
}
