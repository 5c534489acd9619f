// Edits of whole lines, in the line ends that the file has at that place.
import { BOLD_LINE_DEPTH, type Span } from '../document/outline'
import { sectionKey } from '../document/sections'
import { noSuchSection, type Draft, type Edit, type WriteContext } from './draft'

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

export function insertAfterLine(source: string, offset: number, lines: string[]): Edit {
  const end = lineEnd(source, offset)
  return { start: end, end, text: lines.map((line) => newlineAt(source, end) + line).join('') }
}

export function insertBeforeLine(source: string, offset: number, lines: string[]): Edit {
  const start = lineStart(source, offset)
  return { start, end: start, text: lines.map((line) => line + newlineAt(source, start)).join('') }
}

/** Removes the lines that the span touches, and one of the blank lines that would then meet. */
export function removeLines(source: string, span: Span): Edit {
  const start = lineStart(source, span.start)
  const end = lineEnd(source, span.end)
  const followsBlank = /(?:\r\n|\r(?!\n)|\n){2}$/.test(source.slice(Math.max(0, start - 4), start))
  const lineEnds = (followsBlank ? /^(?:\r\n?|\n){0,2}/ : /^(?:\r\n?|\n)?/).exec(source.slice(end, end + 4))?.[0] ?? ''
  return { start, end: end + lineEnds.length, text: '' }
}

/** A block of its own after whatever the span holds, above any closing rule. */
export function appendBlock(source: string, span: Span, lines: string[]): Edit {
  const content = source
    .slice(span.start, span.end)
    .trimEnd()
    .replace(/(?<=\n\s*\n)(?:-{3,}|\*{3,})$/, '')
    .trimEnd()
  const end = lineEnd(source, span.start + content.length)
  const isFollowedClosely = /^(?:\r\n?|\n)[ \t]*\S/.test(source.slice(end, end + 80))
  return insertAfterLine(source, end, ['', ...lines, ...(isFollowedClosely ? [''] : [])])
}

/** Only a section that the settings require is created: any other name is more likely a slip. */
export function createSection(draft: Draft, name: string, lines: string[], { requiredSections }: WriteContext): Edit {
  const heading = requiredSections.find((required) => sectionKey(required) === sectionKey(name))
  if (heading === undefined) throw noSuchSection(draft, name)
  const depth = draft.document.headings.slice(1).find((other) => other.depth < BOLD_LINE_DEPTH)?.depth ?? 2
  return appendBlock(draft.source, { start: 0, end: draft.source.length }, [
    `${'#'.repeat(depth)} ${heading}`,
    '',
    ...lines,
  ])
}

/** Under the title, or at the top of the body where there is none. */
export function insertUnderTitle({ source, document }: Draft, line: string): Edit {
  const [first] = document.headings
  const anchor = first?.depth === 1 ? first : document.frontMatter
  return anchor
    ? appendBlock(source, { start: anchor.end, end: anchor.end }, [line])
    : insertBeforeLine(source, 0, [line, ''])
}
