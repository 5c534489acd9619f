import { oncePer } from '../../support/collections'
import type { Document } from './document'
import type { ProseLine } from './outline'
import { partAt, slice, trimmed, type Placed, type Span } from './spans'
import { unescapeCell } from './tables'

/** `Label: value`, `**Label:** value`, or a table row of two cells. */
export interface BodyField extends Placed {
  label: string
  value: string
  valueSpan: Span
  inTable: boolean
}

const LABELLED = /^(\*\*|__|\*|_|)([^\s*_`:：|<[][^*`:：|<[]{0,48}?)(?:[:：]\1|\1[:：]|([:：]))(?=\s|$|(?<=[：*]))/

// A comment, or another field on the same line.
const VALUE_END = /<!--| [|·•] (?:\*\*)?[A-Z][\w ]{0,30}(?::\*\*|\*\*:|:) /

/** `Stopped at`, `stopped_at` and `STOPPED-AT` are one field. */
export function fieldKey(label: string): string {
  return label
    .toLowerCase()
    .replace(/[\s*_-]+/g, ' ')
    .trim()
}

export const bodyFields = oncePer((document: Document): readonly BodyField[] =>
  document.lines.flatMap((line) => {
    if (line.place === 'row') return rowField(document, line) ?? []
    return line.place === 'paragraph' ? (lineField(document, line) ?? []) : []
  }),
)

export function findBodyFields(document: Document, ...labels: string[]): BodyField[] {
  const keys = labels.map(fieldKey)
  return bodyFields(document).filter((field) => keys.includes(fieldKey(field.label)))
}

export function lineField({ text }: Document, { start, end, line }: ProseLine): BodyField | undefined {
  const source = text.slice(start, end)
  const [prefix, emphasis = '', label, unclosed] = LABELLED.exec(source) ?? []
  if (prefix === undefined || label === undefined) return undefined
  // In `*Label: value*` the emphasis closes after the value.
  const closing = unclosed && source.endsWith(emphasis) ? emphasis.length : 0
  const rest = source.slice(prefix.length, source.length - closing)
  const length = VALUE_END.exec(rest)?.index ?? rest.length
  const valueSpan = trimmed(text, { start: start + prefix.length, end: start + prefix.length + length })
  return { start, end, line, label, valueSpan, value: slice(text, valueSpan), inTable: false }
}

function rowField({ text, tables }: Document, { start, end, line }: ProseLine): BodyField | undefined {
  const row = partAt(partAt(tables, start)?.rows ?? [], start)
  const [labelSpan, valueSpan, ...more] = row?.cells ?? []
  if (!labelSpan || !valueSpan || more.length > 0) return undefined
  const label = slice(text, labelSpan).replace(/^[*_]+|[*_:：]+$/g, '')
  return { start, end, line, label, valueSpan, value: unescapeCell(slice(text, valueSpan)), inTable: true }
}
