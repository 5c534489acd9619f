import type { Placed, Span } from './spans'

/** The depth of a bold line that serves as a heading: below every real one. */
export const BOLD_LINE_DEPTH = 7

export interface Heading extends Placed {
  depth: number
  text: string
}

/** One source line that is not code, without its quote and list markers. */
export interface ProseLine extends Placed {
  place: 'paragraph' | 'heading' | 'row' | 'comment'
}

export interface ListItem extends Placed {
  /** 1 for a top-level item. */
  depth: number
  /** Its first paragraph, after the marker. */
  lead: Span
}

export interface Row extends Placed {
  cells: Span[]
}

export interface Table extends Placed {
  header: Row
  rows: Row[]
}

export interface Link extends Placed {
  url: string
  /** Of the definition that gives its URL, in lower case. */
  label?: string
  /** Where the URL is written, for an attribute of an HTML tag. The outline's own links are all Markdown's. */
  inHtml?: Span
}

export interface LinkDefinition extends Placed {
  /** In lower case. A footnote's starts with `^`. */
  label: string
  url?: string
}

export interface CodeSpan extends Placed {
  text: string
}

/** What the Markdown AST says about a text, flat and in source order. Plain data, so that it can leave a worker. */
export interface Outline {
  headings: Heading[]
  lines: ProseLine[]
  items: ListItem[]
  tables: Table[]
  links: Link[]
  definitions: LinkDefinition[]
  codeSpans: CodeSpan[]
  codeBlocks: Placed[]
  comments: Placed[]
}

export const MAX_NESTING = 100
