import { isLogHeading } from '../document/language/statements'
import type { Document } from '../document/markdown/document'
import { BOLD_LINE_DEPTH } from '../document/markdown/outline'
import { partAt, slice, within, type Span, type TextEdit } from '../document/markdown/spans'
import { isTemplateSlot, saysNothing } from '../document/markdown/placeholders'
import { ownBody, sectionKey, type Section } from '../document/markdown/sections'
import type { Draft, WriteContext } from './draft'
import { noSuchSection } from './refusals'
import { appendBlock, insertBeforeLine, lineStart } from './line-edits'

/** Only a section that the settings require is created: any other name is more likely a typo. */
export function createSection(
  draft: Draft,
  name: string,
  lines: string[],
  { requiredSections }: WriteContext,
): TextEdit {
  const heading = requiredSections.find((required) => sectionKey(required) === sectionKey(name))
  if (heading === undefined) throw noSuchSection(draft, name)
  const depth = draft.document.headings.slice(1).find((other) => other.depth < BOLD_LINE_DEPTH)?.depth ?? 2
  return appendBlock(draft.source, draft.document.bounds, [`${'#'.repeat(depth)} ${heading}`, '', ...lines])
}

/** Under the title, or at the top of the body where there is none. */
export function insertUnderTitle({ source, document }: Draft, line: string): TextEdit {
  const [first] = document.headings
  const anchor = first?.depth === 1 ? first : document.bounds.start === 0 && document.frontMatter
  return anchor
    ? appendBlock(source, { start: anchor.end, end: anchor.end }, [line])
    : insertBeforeLine(source, document.bounds.start, [line, ''])
}

/** The lines that only say "nothing here yet". A template's `[slot]` counts only if the body has nothing else. */
export function placeholderLines({ lines, items, text, comments, links, codeSpans }: Document, body: Span): Span[] {
  const prose = within(lines, body).filter((line) => line.place !== 'comment')
  const topItems = within(items, body).filter((item) => item.depth === 1)
  const whole = prose.filter((line, index) => {
    const item = partAt(topItems, line.start)
    // The last word of a wrapped sentence can be "none" too.
    const standsAlone =
      prose[index - 1]?.line !== line.line - 1 &&
      (prose[index + 1]?.line !== line.line + 1 || topItems.some((next) => next.line === line.line + 1))
    const isWhole = item ? item.line === line.line && item.end <= line.end : standsAlone
    return (
      line.place === 'paragraph' &&
      isWhole &&
      [comments, links, codeSpans].every((parts) => within<Span>(parts, line).length === 0)
    )
  })
  return whole.filter(
    (line) =>
      saysNothing(slice(text, line)) ||
      (prose.length === 1 && topItems.length === 0 && isTemplateSlot(slice(text, line))),
  )
}

/** Whether the offset is under a sub-heading or label, such as `Resolved:`, that marks its entries as past. */
export function isMarkedPast(document: Document, section: Section, offset: number): boolean {
  const label = labelsIn(document, section).findLast(({ start }) => start <= offset)
  return label !== undefined && !isLogHeading(section.heading.text) && isLogHeading(slice(document.text, label))
}

/** Where a new entry may go: the section's own body, up to a label such as `Resolved:`. */
export function openBody(document: Document, section: Section): Section {
  const body = ownBody(document, section)
  const closing = labelsIn(document, body).find(({ start }) => isMarkedPast(document, section, start))
  if (!closing) return body
  const above = document.text.slice(body.start, lineStart(document.text, closing.start))
  return { ...body, end: body.start + above.replace(/<details[^>]*>\s*$/i, '').length }
}

function labelsIn({ lines, headings, items, text }: Document, section: Section): Span[] {
  const topItems = within(items, section).filter(({ depth }) => depth === 1)
  return within(lines, section).filter(
    (line) =>
      partAt(headings, line.start) ?? (!partAt(topItems, line.start) && /:$|<\/summary>$/.test(slice(text, line))),
  )
}
