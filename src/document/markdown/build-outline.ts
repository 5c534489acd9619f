import type { Html, Nodes, Paragraph, Root, Table as TableNode } from 'mdast'
import { BOLD_LINE_DEPTH, MAX_NESTING, type Outline, type ProseLine, type Row } from './outline'
import { byStart, linesOf, slice, trimmed, type Placed, type Span } from './spans'
import { parseMarkdown } from './parser'
import type { Overrun } from './step-meter'

const BOLD_LINE = /^[^\w*|]{0,8}(?:\d+[.)] )?(\*\*|__)((?:(?!\1).){1,200})\1[ :：]*(?:\(.{0,80}\):?)?\\?$/

/** The outline, or the limit that the text is beyond. */
export type BoundedOutline = Outline | Overrun | 'too-deep'

export function buildOutline(text: string): BoundedOutline {
  try {
    const root = parseMarkdown(text)
    return typeof root === 'string' ? root : new OutlineBuilder(text).build(root)
  } catch (error) {
    // The parser overflows the stack on extreme nesting, and the builder refuses the rest in the same way.
    if (error instanceof RangeError) return 'too-deep'
    throw error
  }
}

class OutlineBuilder {
  private readonly outline: Outline = {
    headings: [],
    lines: [],
    items: [],
    tables: [],
    links: [],
    definitions: [],
    codeSpans: [],
    codeBlocks: [],
    comments: [],
  }
  private readonly definitions = new Map<string, string>()
  private readonly references: (Placed & { identifier: string })[] = []

  constructor(private readonly text: string) {}

  build(root: Root): Outline {
    this.visit(root, 0, 0)
    for (const { identifier, ...place } of this.references) {
      this.outline.links.push({ ...place, url: this.definitions.get(identifier) ?? '', label: identifier })
    }
    for (const parts of [this.outline.links, this.outline.lines]) parts.sort(byStart)
    return this.outline
  }

  private visit(node: Nodes, nesting: number, listDepth: number): void {
    if (nesting > MAX_NESTING) throw new RangeError('nested too deeply')
    this.record(node, nesting, listDepth)
    if (!('children' in node)) return
    const isList = node.type === 'list'
    for (const child of node.children) {
      if (child.type === 'html') this.recordHtml(child, ['root', 'blockquote', 'listItem'].includes(node.type))
      else this.visit(child, nesting + Number(isList || node.type === 'blockquote'), listDepth + Number(isList))
    }
  }

  private record(node: Nodes, nesting: number, listDepth: number): void {
    const { outline } = this
    switch (node.type) {
      case 'heading':
        outline.headings.push({ ...placeOf(node), depth: node.depth, text: visibleText(node).trim() })
        if (node.children.length > 0) this.recordLines(placeOfChildren(node.children), 'heading')
        break
      case 'paragraph':
        this.recordParagraph(node, nesting === 0)
        break
      case 'listItem':
        outline.items.push({ ...placeOf(node), depth: listDepth, lead: placeOf(node.children[0] ?? node) })
        break
      case 'table':
        this.recordTable(node)
        break
      case 'code':
        outline.codeBlocks.push(placeOf(node))
        break
      case 'inlineCode':
        outline.codeSpans.push({ ...placeOf(node), text: node.value })
        break
      case 'link':
      case 'image':
        outline.links.push({ ...placeOf(node), url: node.url })
        break
      case 'linkReference':
      case 'imageReference':
        this.references.push({ ...placeOf(node), identifier: node.identifier })
        break
      case 'definition':
        outline.definitions.push({ ...placeOf(node), label: node.identifier, url: node.url })
        if (!this.definitions.has(node.identifier)) this.definitions.set(node.identifier, node.url)
        break
    }
  }

  private recordLines(part: Placed, place: ProseLine['place']): Placed[] {
    const lines = linesOf(this.text, part).map((line) => {
      const markers = /^[\s>]*/.exec(slice(this.text, line))?.[0].length ?? 0
      return trimmed(this.text, { ...line, start: line.start + markers })
    })
    for (const line of lines) if (line.start < line.end) this.outline.lines.push({ ...line, place })
    return lines
  }

  private recordParagraph(node: Paragraph, isTopLevel: boolean): void {
    if (this.continueTable(placeOf(node))) return
    for (const line of this.recordLines(placeOf(node), 'paragraph')) if (isTopLevel) this.recordBoldLine(line)
  }

  private recordBoldLine(line: Placed): void {
    const text = BOLD_LINE.exec(slice(this.text, line))?.[2]
    if (text) this.outline.headings.push({ ...line, depth: BOLD_LINE_DEPTH, text })
  }

  private recordTable(node: TableNode): void {
    const [header, ...body] = node.children.map((row) => this.rowAt(placeOf(row)))
    if (!header) return
    // Markdown reads a line of prose directly under a table as a row, which its author did not mean.
    const firstStray = body.findIndex((row) => !slice(this.text, row).includes('|'))
    const rows = firstStray === -1 || header.cells.length === 1 ? body : body.slice(0, firstStray)
    const place = placeOf(node)
    const strays = body.slice(rows.length)
    const end = strays[0] ? place.start + this.text.slice(place.start, strays[0].start).trimEnd().length : place.end
    this.outline.tables.push({ ...place, end, header, rows })
    for (const row of [header, ...rows]) this.recordLines(row, 'row')
    for (const line of strays.flatMap((stray) => this.recordLines(stray, 'paragraph'))) this.recordBoldLine(line)
  }

  /** A blank line or a comment ends a table, which leaves the rows after it as a paragraph. */
  private continueTable(paragraph: Placed): boolean {
    const table = this.outline.tables.at(-1)
    if (!table || paragraph.start - table.end > 500) return false
    const between = this.text.slice(table.end, paragraph.start)
    if (between.replace(/<!--[^]*?-->/g, '').trim() !== '') return false
    const rows = linesOf(this.text, paragraph).map((line) => this.rowAt(line))
    const isRow = (row: Row): boolean =>
      this.text[row.start] === '|' || (row.cells.length > 1 && row.cells.length === table.header.cells.length)
    if (!rows.every(isRow)) return false
    for (const row of rows) table.rows.push(row)
    table.end = paragraph.end
    this.recordLines(paragraph, 'row')
    return true
  }

  private rowAt(line: Placed): Row {
    const row = trimmed(this.text, line)
    const source = slice(this.text, row)
    const pipes = [...source.matchAll(/\\.|\|/g)].filter(([token]) => token === '|').map(({ index }) => index)
    const edges = [
      ...(pipes[0] === 0 ? [] : [-1]),
      ...pipes,
      ...(pipes.at(-1) === source.length - 1 ? [] : [source.length]),
    ]
    const cells = edges.slice(1).map((end, index): Span => {
      return trimmed(this.text, { start: row.start + (edges[index] ?? 0) + 1, end: row.start + end })
    })
    return { ...row, cells }
  }

  private recordHtml(node: Html, isBlock: boolean): void {
    const place = placeOf(node)
    let { start: offset, line } = place
    const take = (end: number): Placed => {
      const piece = { start: offset, end, line }
      line += linesOf(this.text, piece).length - 1
      offset = end
      return piece
    }
    for (const match of slice(this.text, place).matchAll(/<!--[^]*?(?:-->|$)/g)) {
      const markup = take(place.start + match.index)
      const comment = take(offset + match[0].length)
      this.outline.comments.push(comment)
      if (!isBlock) continue
      this.recordMarkup(markup)
      this.recordLines(comment, 'comment')
    }
    if (isBlock) this.recordMarkup(take(place.end))
  }

  private recordMarkup(markup: Placed): void {
    if (/^\s*<(pre|script|style)\b/i.test(slice(this.text, markup))) {
      this.outline.codeBlocks.push(markup)
      return
    }
    for (const line of this.recordLines(markup, 'paragraph')) {
      const [, level, text] = /^<h([1-6])\b[^>]*>(.{1,300})<\/h\1>$/i.exec(slice(this.text, line)) ?? []
      if (text) this.outline.headings.push({ ...line, depth: Number(level), text: text.replace(/<[^>]*>/g, '') })
    }
  }
}

function placeOf({ position }: Nodes): Placed {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0, line: position?.start.line ?? 1 }
}

function placeOfChildren(children: Nodes[]): Placed {
  return children.map(placeOf).reduce((first, last) => ({ ...first, end: last.end }))
}

function visibleText(node: Nodes): string {
  if ('children' in node) return node.children.map(visibleText).join('')
  return node.type === 'text' || node.type === 'inlineCode' ? node.value : ''
}
