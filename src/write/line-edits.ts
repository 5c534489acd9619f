// Edits of whole lines, in the line ends that the file has at that place.
import type { Span, TextEdit } from '../document/markdown/spans'

export function lineStart(source: string, offset: number): number {
  let start = offset
  while (start > 0 && !'\r\n'.includes(source.charAt(start - 1))) start--
  return start
}

/** Where the line's text ends, before its line end. */
export function lineEnd(source: string, offset: number): number {
  const length = source.slice(offset).search(/[\r\n]/)
  return length === -1 ? source.length : offset + length
}

export function newlineAt(source: string, offset: number): string {
  return /\r\n?|\n/.exec(source.slice(offset))?.[0] ?? /\r\n?|\n/.exec(source)?.[0] ?? '\n'
}

export function insertAfterLine(source: string, offset: number, lines: string[]): TextEdit {
  const end = lineEnd(source, offset)
  return { start: end, end, text: lines.map((line) => newlineAt(source, end) + line).join('') }
}

export function insertBeforeLine(source: string, offset: number, lines: string[]): TextEdit {
  const start = lineStart(source, offset)
  return { start, end: start, text: lines.map((line) => line + newlineAt(source, start)).join('') }
}

/** Removes the lines that the span touches, and one of the blank lines that would then meet. */
export function removeLines(source: string, span: Span): TextEdit {
  const start = lineStart(source, span.start)
  const end = lineEnd(source, span.end)
  const followsBlank = /(?:\r\n|\r(?!\n)|\n){2}$/.test(source.slice(Math.max(0, start - 4), start))
  const lineEnds = (followsBlank ? /^(?:\r\n?|\n){0,2}/ : /^(?:\r\n?|\n)?/).exec(source.slice(end, end + 4))?.[0] ?? ''
  return { start, end: end + lineEnds.length, text: '' }
}

/** A block of its own after whatever the span holds, above any closing rule. */
export function appendBlock(source: string, span: Span, lines: string[]): TextEdit {
  const content = source
    .slice(span.start, span.end)
    .trimEnd()
    .replace(/(?<=\n\s*\n)(?:-{3,}|\*{3,})$/, '')
    .trimEnd()
  const end = lineEnd(source, span.start + content.length)
  // The fence that closes a whole file needs no blank line above it.
  const isFollowedClosely = /^(?:\r\n?|\n)(?![`~]+\s*$)[ \t]*\S/.test(source.slice(end, end + 80))
  return insertAfterLine(source, end, ['', ...lines, ...(isFollowedClosely ? [''] : [])])
}
