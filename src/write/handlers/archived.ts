import type { Handler } from '../draft'
import type { AssertionOf } from '../intent'
import { newlineAt, removeLines } from '../line-edits'

export const archived: Handler<AssertionOf<'archived'>> = {
  holds: ({ source }, { text, start }) => !source.startsWith(text, start),

  edits({ source }, { text, start, remains }) {
    const end = start + text.length
    if (remains.length > 0) return [{ start, end, text: remains.join(newlineAt(source, start)) }]
    if (source.slice(end).trim() !== '') return [removeLines(source, { start, end })]
    // The last section takes the blank lines above it along.
    const gap = /(?<=\n)(?:\r?\n)+$/.exec(source.slice(Math.max(0, start - 20), start))?.[0] ?? ''
    return [{ start: start - gap.length, end: source.length, text: '' }]
  },
}
