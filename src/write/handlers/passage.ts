import { editedSlice, linesOf, partAt, slice, type Span, type TextEdit } from '../../document/markdown/spans'
import { splitLines } from '../../support/text'
import type { Draft, Handler } from '../draft'
import type { AssertionOf } from '../intent'
import { cannot } from '../refusals'

export const passages: Handler<AssertionOf<'passages'>> = {
  // The date moves after these edits, so their offsets cannot tell.
  holds: (draft, { source, edits }) =>
    draft.source !== source && edits.every(({ text }) => draft.source.includes(text)),

  edits(draft, { source, edits }) {
    if (draft.source === source) return edits
    throw cannot('The edits were made for another text.', 'Read the file again.')
  },
}

/** The whole lines from which an edit takes words, or the code block around them, with their heading. */
export function removedBy({ source, document }: Draft, edit: TextEdit): (Span & { name: string }) | undefined {
  const touched = linesOf(source).filter(({ start, end }) => start < edit.end && edit.start < end)
  if (edit.start === edit.end || !touched[0]) return undefined
  const whole = { start: Math.min(touched[0].start, edit.start), end: Math.max(touched.at(-1)?.end ?? 0, edit.end) }
  const kept = new Set(splitLines(editedSlice(source, whole, [edit])))
  const lines = touched.filter((line) => line.start < line.end && !kept.has(slice(source, line)))
  const [first, last] = [lines[0], lines.at(-1)]
  if (!first || !last) return undefined
  return {
    start: Math.min(first.start, partAt(document.codeBlocks, first.end - 1)?.start ?? Infinity),
    end: Math.max(last.end, partAt(document.codeBlocks, last.end - 1)?.end ?? 0),
    name: document.headings.findLast((heading) => heading.start <= first.start)?.text ?? 'Top',
  }
}
