import type { Document } from '../document/document'
import type { Span } from '../document/outline'
import { isTemplateSlot, saysNothing } from '../document/placeholders'
import { partAt, slice, within } from '../document/spans'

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
