import { linesOf, slice, trimmed, type Placed, type Span } from './spans'
import { unlessItThrows } from '../../support/failure'

export interface FrontMatterField extends Placed {
  /** With its parents, as in `progress.total_plans`. */
  key: string
  indent: number
  /** Always text: `2.10` is not `2.1`, and a hash can be all digits. */
  value: string
  /** The value as written, quotes included. */
  valueSpan: Span
}

export interface FrontMatter extends Span {
  fields: FrontMatterField[]
  /** Where the closing `---` starts. */
  contentEnd: number
}

/** Holds the commit that was HEAD when the file was last written. */
export const STAMP_KEY = 'state_head'

// This reader runs outside the parser's time and memory limits, so it needs a bound of its own.
const LONGEST = 256 * 1024

const OPENING = /^\s*---[ \t]*(?:\r\n?|\n)(?=\s*(?:#.*\s+)*?(?:[\w"'-][^\r\n:]*:|---|<{7}))/
// Files that lost their opening `---` exist. A lower-case key tells them from a setext heading.
const UNOPENED = /^[a-z][a-z0-9_]*:[ \t].*(?:\r\n?|\n)[a-z][a-z0-9_]*:/
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m
const KEY = /^( *)(["']?)([^\s"'#:-][^"':]*)\2:(?=\s|$)/
const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=\s*$|\s+#)/

/**
 * Locates `key: value` lines instead of loading the block as YAML: real front matter is often invalid YAML
 * (`last_activity: Phase 3: done`), and one such line must not hide the date beside it.
 */
export function readFrontMatter(text: string): FrontMatter | undefined {
  const start = OPENING.exec(text.slice(0, 2000))?.[0].length ?? (UNOPENED.test(text.slice(0, 2000)) ? 0 : undefined)
  const closing = start === undefined ? null : CLOSING.exec(text.slice(start, start + LONGEST))
  if (start === undefined || !closing) return undefined
  const contentEnd = start + closing.index
  if (start === 0 && /^#+ /m.test(text.slice(0, contentEnd))) return undefined
  const lines = linesOf(text, { start: 0, end: contentEnd, line: 1 })
  return { start: 0, end: contentEnd + closing[0].length, contentEnd, fields: readFields(text, lines) }
}

export function frontMatterValue(frontMatter: FrontMatter | undefined, key: string): string | undefined {
  return frontMatter?.fields.find((field) => field.key === key)?.value
}

function readFields(text: string, lines: Placed[]): FrontMatterField[] {
  const fields: FrontMatterField[] = []
  let open: FrontMatterField[] = []
  for (const line of lines) {
    const source = slice(text, line)
    if (source.trim() === '' || source.trimStart().startsWith('#')) continue
    const indent = source.length - source.trimStart().length
    const isListEntry = source.startsWith('- ', indent)
    open = open.filter((field) => field.indent < indent || (isListEntry && field.indent === indent))
    const parent = open.at(-1)
    const [label, , , name] = KEY.exec(source) ?? []

    if (parent && (parent.value !== '' || label === undefined)) continueValue(text, parent, line)
    else if (label !== undefined && name !== undefined) {
      const valueSpan = scalarSpan(text, { start: line.start + label.length, end: line.end })
      const key = parent ? `${parent.key}.${name.trim()}` : name.trim()
      const field = { ...line, key, indent, valueSpan, value: unquote(slice(text, valueSpan)) }
      fields.push(field)
      open.push(field)
    }
    for (const field of open) field.end = line.end
  }
  return fields
}

/** A folded or block scalar, or a list, which reads as its lines joined by spaces. */
function continueValue(text: string, field: FrontMatterField, line: Placed): void {
  field.valueSpan.end = line.end
  field.value = `${field.value.replace(/^[|>][+-]?$/, '')} ${slice(text, line).trim()}`.trim()
}

function scalarSpan(text: string, rest: Span): Span {
  const { start, end } = trimmed(text, rest)
  const source = text.slice(start, end)
  const comment = source.search(/(?:^|\s)#/)
  const length =
    QUOTED.exec(source)?.[0].length ?? (comment === -1 ? source : source.slice(0, comment)).trimEnd().length
  return length === 0 ? { start: rest.start, end: rest.start } : { start, end: start + length }
}

function unquote(source: string): string {
  if (!QUOTED.test(source)) return source
  if (source.startsWith("'")) return source.slice(1, -1).replaceAll("''", "'")
  return unlessItThrows(() => JSON.parse(source) as string) ?? source.slice(1, -1)
}
