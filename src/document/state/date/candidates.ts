import type { Document } from '../../markdown/document'
import type { ProseLine } from '../../markdown/outline'
import { byStart, countBefore, partAt, slice, type Placed } from '../../markdown/spans'
import { isAboutSomethingElse, isInAnEntry, isOwnLine, labelPosition, prominence } from './label-context'
import { findLabels, wholeLabel, type LabelKind } from './labels'
import { spanWithTime } from './time-of-day'
import { findDate, readDateAt, type DateValue } from './value'

/** A labelled date that may be the document's own. Its offsets are into the document. */
export type DateCandidate = DateValue & {
  line: number
  kind: LabelKind
  inFrontMatter: boolean
  /** Above the first section, or in the last lines. */
  prominent: boolean
}

// Between label and value: closing emphasis or tags, a note in brackets, the colon or a cell border, then "on".
const JOINER =
  /^(?:[\s*_"'`]|<\/?\w+>)*(?:\([a-z ]{1,20}\)[\s*_]*|by [\w@. -]{1,40}? (?=on ))?(?<colon>[:：=|]|[-–—](?=\s))?(?:[\s*_"'`[(~]|<\/?(?:b|i|em|strong|code|td|time)\b[^>]*>|[\u2600-\u27bf\udc00-\udfff\ud83c-\ud83e]|\ufe0f)*(?:(?:on|at|el|em|le|am|il|en) +)?/i
const SENTENCE_GOES_ON = /^[*_]*[,:]?[*_]* [\w`*]/
const REMARK = /^[^.;·•|<>\n]*?\b[a-z]{2}(?![\w *]*:)/i
const PROPERTY_OF_A_FILE = /^\W*(?:owner|author|maintainer|version|status|phase|created)\W*$|state\.md/i
const LONGEST_VALUE = 200

export function dateCandidates(document: Document): DateCandidate[] {
  const isProminent = prominence(document)
  const inBody = [
    ...document.lines.flatMap((line) => onLine(document, line, isProminent(line))),
    ...underHeadings(document),
    ...underColumnHeaders(document),
  ].map((candidate) => ({ ...candidate, inFrontMatter: false, prominent: isProminent(candidate) }))
  return [...inFrontMatter(document), ...inBody.sort(byStart)]
}

type LabelledDate = DateValue & { line: number; kind: LabelKind }

function inFrontMatter({ frontMatter, text }: Document): DateCandidate[] {
  return (frontMatter?.fields ?? []).flatMap(({ key, valueSpan, line }) => {
    const name = key.replace(/^meta(?:data)?\./, '')
    const kind = wholeLabel(name)
    const value = kind && readValue(text, { ...valueSpan, line }, kind === 'bare' ? 'updated' : kind)
    return value ? [{ ...value, inFrontMatter: true, prominent: true }] : []
  })
}

function onLine(document: Document, line: ProseLine, prominent: boolean): LabelledDate[] {
  const source = slice(document.text, line)
  return findLabels(source).flatMap((label) => {
    const labelStart = line.start + label.start
    if (partAt(document.codeSpans, labelStart) || isAboutSomethingElse(document, line, labelStart, prominent)) return []
    const joiner = JOINER.exec(source.slice(label.end, label.end + LONGEST_VALUE))
    const hasColon = joiner?.groups?.colon !== undefined
    const position = labelPosition(document, line, label, hasColon)
    if (position === 'none' || (position === 'clause' && isInAnEntry(document, line))) return []
    const isOrdinaryWord =
      (label.kind === 'asOf' || (label.kind === 'bare' && !(position === 'opens' && hasColon))) &&
      !isOwnLine(document, line, prominent)
    if (isOrdinaryWord) return []

    const rest = { start: line.start + label.end + (joiner?.[0].length ?? 0), end: line.end, line: line.line }
    if (rest.start >= rest.end) return onNextLine(document, line, label.kind, position === 'opens' && hasColon)
    const isField = position === 'opens' && /[:：|]/.test(joiner?.groups?.colon ?? '') && label.kind !== 'bare'
    const value = isField
      ? readValue(document.text, rest, label.kind)
      : readLeadingDate(document.text, rest, label.kind)
    if (!value) return []
    const after = document.text.slice(spanWithTime(document.text, value).end, line.end).slice(0, LONGEST_VALUE)
    // "As of March, we use Postgres" dates its sentence, and "Last reviewed in March by the auditor" that review.
    const datesSomethingElse =
      label.kind === 'asOf'
        ? SENTENCE_GOES_ON.test(after)
        : label.kind === 'reviewed' &&
          (REMARK.test(after) || /\bby\b/i.test(document.text.slice(labelStart, value.start)))
    return datesSomethingElse ? [] : [value]
  })
}

function onNextLine({ lines, text }: Document, line: ProseLine, kind: LabelKind, isField: boolean): LabelledDate[] {
  const next = lines[countBefore(lines, line.start) + 1]
  if (line.place === 'heading' || line.place === 'row') return []
  const value = next?.line === line.line + 1 ? readLeadingDate(text, next, kind) : undefined
  if (value) return [value]
  return isField && mustHoldADate(kind)
    ? [{ start: line.end, end: line.end, line: line.line, kind, problem: 'placeholder' }]
    : []
}

function underHeadings({ headings, lines, text }: Document): LabelledDate[] {
  return headings.flatMap((heading) => {
    const kind = wholeLabel(heading.text)
    const next = kind && lines[countBefore(lines, heading.end)]
    const value =
      next?.place === 'paragraph' && kind && (mustHoldADate(kind) ? readValue : readLeadingDate)(text, next, kind)
    return value ? [value] : []
  })
}

/** A table's date column dates each row's subject. It dates the file only if there is one row, about no other thing. */
function underColumnHeaders({ tables, text }: Document): LabelledDate[] {
  return tables.flatMap(({ header, rows: [row, ...others] }) => {
    if (!row || others.length > 0 || /(?<!state)\.md\b|\]\(/i.test(slice(text, row))) return []
    const [firstColumn = '', subject = ''] = [header, row].map(({ cells: [cell] }) => cell && slice(text, cell))
    if (!wholeLabel(firstColumn) && ![firstColumn, subject].some((cell) => PROPERTY_OF_A_FILE.test(cell))) return []
    return header.cells.flatMap((cell, column) => {
      const kind = wholeLabel(slice(text, cell))
      const below = row.cells[column]
      if (!kind || !below) return []
      const place = { ...below, line: row.line }
      const unreadable = mustHoldADate(kind) ? { ...place, problem: 'unrecognised' as const } : undefined
      const value = readLeadingDate(text, place, kind) ?? unreadable
      return value ? [{ ...value, kind: 'bare' as const }] : []
    })
  })
}

function readLeadingDate(text: string, part: Placed, kind: LabelKind): LabelledDate | undefined {
  const opening = /^[\s*_"'`[]*/.exec(text.slice(part.start, Math.min(part.end, part.start + 20)))?.[0].length ?? 0
  const value = readDateAt(text.slice(0, part.end), part.start + opening)
  return value && { ...value, line: part.line, kind }
}

/** Reads a field that should hold a date. If it holds none, that is returned as a problem, to be reported. */
function readValue(text: string, part: Placed, kind: LabelKind): LabelledDate | undefined {
  const leading = readLeadingDate(text, part, kind)
  if (leading) return leading
  const end = Math.min(part.end, part.start + LONGEST_VALUE)
  const later = findDate(text.slice(part.start, end))
  const value = later && readDateAt(text.slice(0, part.end), part.start + later.start)
  const second = value && findDate(text.slice(value.end, Math.max(value.end, end)))
  if (second) return { start: part.start, end, line: part.line, kind, problem: 'unrecognised' }
  if (value) return { ...value, line: part.line, kind }
  const isColumnHeader = /\|\W*$/.test(text.slice(Math.max(0, part.start - 40), part.start))
  return mustHoldADate(kind) && !isColumnHeader
    ? { start: part.start, end, line: part.line, kind, problem: 'unrecognised' }
    : undefined
}

/** The other labels are often followed by prose, as in `Updated: the README`. */
function mustHoldADate(kind: LabelKind): boolean {
  return kind === 'updated' || kind === 'reviewed'
}
