import { collapse, splitLines } from '../../support/text'
import { truncate } from '../../support/words'
import type { Document } from './document'
import { lineField } from './fields'
import type { Heading, ListItem } from './outline'
import { byStart, contains, countBefore, linesOf, partAt, slice, trimmed, type Placed, type Span } from './spans'

export const LONGEST_QUOTATION = 300

/** One statement as Markdown delimits it: a heading, a list item, a row, a field, a sentence or a line of code. */
export interface Passage extends Placed {
  kind: 'heading' | 'item' | 'row' | 'field' | 'sentence' | 'code'
  endLine: number
  /** Its source, without the list marker. */
  text: string
  /** The headings above it, outermost first. The document's title counts only where it is the nearest. */
  headings: string[]
  /**
   * What leads up to it: the line above its list, table or code block, or the bold date that opens its paragraph.
   * Then the items that it is nested in.
   */
  introductions: string[]
}

type PassageSpan = Pick<Passage, 'kind' | 'start' | 'end' | 'line' | 'endLine'>

const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|cf|[Nn]o|[A-Z]))[.!?][*_)"”]{0,3}(?=\s[\s>]*[^\s>a-z])|[。！？]/g
const FENCE = /^[\s>]*(?:`{3}|~{3})/
/** A closing tag on a line of its own, other than that of an element which holds a caption. */
const ELEMENT_END = /[\r\n]<\/(?!(?:summary|p|h\d|b|strong)>)[\w-]+>$/i
const DATED_LEAD = /^\*\*[^*]*\d{4}-\d\d-\d\d[^*]*\*\*/
const LONGEST_INTRODUCTION = 400

/** In source order. Comments and link definitions tell a reader nothing, and are left out. */
export function passagesOf(document: Document): Passage[] {
  const { text, items } = document
  const units = [...frontMatterUnits(document), ...proseUnits(document), ...codeUnits(document)]
  const headingsAt = headingReader(document)
  const opening = (span: Span): string => text.slice(span.start, Math.min(span.end, span.start + LONGEST_INTRODUCTION))
  let enclosing: ListItem[] = []
  let nextItem = 0
  let leadIn: Passage | undefined
  let datedLead: string[] = []
  return units.sort(byStart).map((unit) => {
    for (let item = items[nextItem]; item && item.start <= unit.start; item = items[++nextItem]) enclosing.push(item)
    enclosing = enclosing.filter((item) => unit.start < item.end)
    const isIntroduced = enclosing.length > 0 || unit.kind === 'row' || unit.kind === 'code'
    const parents = enclosing.filter(({ lead }) => !contains(lead, unit.start)).map(({ lead }) => opening(lead))
    const isMidParagraph = unit.kind === 'sentence' && leadIn?.kind === 'sentence' && unit.line <= leadIn.endLine + 1
    const above = isIntroduced && leadIn ? [opening(leadIn)] : isMidParagraph ? datedLead : []
    if (!isMidParagraph) datedLead = DATED_LEAD.exec(opening(unit)) ?? []
    const passage = {
      ...unit,
      text: slice(text, unit),
      headings: headingsAt(unit.start),
      introductions: [...above, ...parents],
    }
    if (!isIntroduced) leadIn = unit.kind === 'heading' ? undefined : passage
    if (ELEMENT_END.test(text.slice(Math.max(0, unit.start - 1), unit.end))) leadIn = undefined
    return passage
  })
}

function frontMatterUnits({ frontMatter, text }: Document): PassageSpan[] {
  return (frontMatter?.fields ?? [])
    .filter(({ value }) => value !== '')
    .map((field) => unitOf('field', text, trimmed(text, field)))
}

function codeUnits({ codeBlocks, text }: Document): PassageSpan[] {
  return codeBlocks
    .flatMap((block) => linesOf(text, block))
    .map((line) => trimmed(text, line))
    .filter((line) => line.start < line.end && !FENCE.test(slice(text, line)))
    .map((line) => unitOf('code', text, line))
}

/** A line starts a unit, or continues the one on the line above. */
function proseUnits(document: Document): PassageSpan[] {
  const { text, lines, items, headings, codeSpans } = document
  const leadStarts = new Set(items.map(({ lead }) => lead.start))
  const units: PassageSpan[] = []
  for (const line of lines.filter(({ place }) => place !== 'comment')) {
    const last = units.at(-1)
    const isAdjacent = last?.endLine === line.line - 1
    const kindOfLine = (): PassageSpan['kind'] | undefined => {
      const isMidCode = (partAt(codeSpans, line.start)?.start ?? Infinity) < line.start
      if (isAdjacent && isMidCode) return undefined
      if (line.place === 'row') return 'row'
      if (line.place === 'heading' || partAt(headings, line.start)) return 'heading'
      if (leadStarts.has(line.start)) return 'item'
      if (isAdjacent && last.kind === 'item') return undefined
      const mayContinue = isAdjacent && (last.kind === 'field' || last.kind === 'sentence')
      // A wrapped sentence may have a line that starts with `word:`, which is not a field.
      const isMidSentence =
        mayContinue &&
        /[\w,]/.test(text.charAt(last.end - 1)) &&
        /^[a-z]/.test(slice(text, line)) &&
        !/^[a-z]/.test(text.charAt(last.start))
      if (!isMidSentence && lineField(document, line)) return 'field'
      return mayContinue ? undefined : 'sentence'
    }
    const kind = kindOfLine()
    if (kind) units.push(unitOf(kind, text, line))
    else if (last) Object.assign(last, { end: line.end, endLine: line.line })
  }
  return units.flatMap((unit) => (unit.kind === 'sentence' ? sentencesOf(document, unit) : [unit]))
}

function sentencesOf({ text, codeSpans, links }: Document, paragraph: PassageSpan): PassageSpan[] {
  const ends = [...slice(text, paragraph).matchAll(SENTENCE_END)]
    .map(({ 0: mark, index }) => paragraph.start + index + mark.length)
    .filter((end) => !partAt(codeSpans, end - 1) && !partAt(links, end - 1))
  let { start, line } = paragraph
  return [...ends, paragraph.end].flatMap((end) => {
    const gap = /^[\s>]*/.exec(text.slice(start, end))?.[0] ?? ''
    const sentence = unitOf('sentence', text, {
      start: start + gap.length,
      end,
      line: line + splitLines(gap).length - 1,
    })
    start = end
    line = sentence.endLine
    return sentence.start < end ? [sentence] : []
  })
}

function unitOf(kind: PassageSpan['kind'], text: string, { start, end, line }: Placed): PassageSpan {
  return { kind, start, end, line, endLine: line + splitLines(text.slice(start, end)).length - 1 }
}

/** Looks up the headings above an offset. Statements under one heading share one array, to save memory. */
function headingReader(document: Document): (offset: number) => string[] {
  const { headings } = document
  const title = headings[0]?.depth === 1 ? headings[0] : undefined
  let open: Heading[] = []
  const paths = headings.map((heading) => {
    open = [...open.filter((outer) => outer.depth < heading.depth && outer !== title), heading]
    return open.map(({ text }) => text.slice(0, LONGEST_INTRODUCTION))
  })
  return (offset) => paths[countBefore(headings, offset + 1) - 1] ?? []
}

/** The word after a code block's opening fence, in lower case. Undefined outside a block. */
export function languageAt({ codeBlocks, text }: Document, offset: number): string | undefined {
  const block = partAt(codeBlocks, offset)
  return block && (/^[`~]{3,} *([\w-]+)/.exec(text.slice(block.start, block.start + 40))?.[1]?.toLowerCase() ?? '')
}

/** A statement on one line, as a report shows it. */
export function quotationOf({ text }: Pick<Passage, 'text'>): string {
  return truncate(collapse(text), LONGEST_QUOTATION)
}
