import type { Document } from '../markdown/document'
import { BOLD_LINE_DEPTH, type Span } from '../markdown/outline'
import { isTemplateSlot, saysNothing } from '../markdown/placeholders'
import { sectionKey } from '../markdown/sections'
import { partAt, slice, within, type Edit } from '../markdown/spans'
import type { Draft, WriteContext } from './draft'
import { appendBlock, insertBeforeLine } from './line-edits'
import { noSuchSection } from './refusals'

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

/** The whole lines of a body that only say "nothing here yet". A template's prompt counts where it is all there is. */
export function placeholderLines({ lines, items, text, comments }: Document, body: Span): Span[] {
  const prose = within(lines, body).filter((line) => line.place !== 'comment')
  const topItems = within(items, body).filter((item) => item.depth === 1)
  const whole = prose.filter((line, index) => {
    const item = partAt(topItems, line.start)
    // The last word of a wrapped sentence can be "none" too.
    const standsAlone =
      prose[index - 1]?.line !== line.line - 1 &&
      (prose[index + 1]?.line !== line.line + 1 || topItems.some((next) => next.line === line.line + 1))
    const isWhole = item ? item.line === line.line && item.end <= line.end : standsAlone
    return line.place === 'paragraph' && isWhole && within(comments, line).length === 0
  })
  return whole.filter(
    (line) => saysNothing(slice(text, line)) || (prose.length === 1 && isTemplateSlot(slice(text, line))),
  )
}
