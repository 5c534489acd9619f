import { slice } from '../../document/markdown/spans'
import { splitLines, withLineFeeds } from '../../support/text'
import { readsAs, type Handler } from '../draft'
import { soleSection } from '../refusals'
import type { AssertionOf } from '../intent'
import { lineEnd, newlineAt, removeLines } from '../line-edits'
import { createSection } from '../new-places'

const withoutBlankEnds = (text: string): string =>
  withLineFeeds(text)
    .replace(/^\s*\n/, '')
    .trimEnd()

export const section: Handler<AssertionOf<'section'>> = {
  holds(draft, assertion) {
    const found = soleSection(draft, assertion.section)
    return (
      found !== undefined &&
      readsAs(withoutBlankEnds(slice(draft.document.text, found)), withoutBlankEnds(assertion.body))
    )
  },

  edits(draft, assertion, context) {
    const { source } = draft
    const lines = splitLines(withoutBlankEnds(assertion.body))
    const found = soleSection(draft, assertion.section)
    if (!found) return [createSection(draft, assertion.section, lines, context)]
    const start = lineEnd(source, found.start)
    const closing = found.end < draft.document.bounds.end ? ['', ''] : ['']
    const body = lines.join('') === '' ? [] : ['', ...lines]
    return [{ start, end: found.end, text: ['', ...body, ...closing].join(newlineAt(source, start)) }]
  },
}

export const archived: Handler<AssertionOf<'archived'>> = {
  holds: ({ source }, { text, start }) => !source.startsWith(text, start),

  edits({ source, document: { bounds } }, { text, start, remains }) {
    const end = start + text.length
    if (remains.length > 0) return [{ start, end, text: remains.join(newlineAt(source, start)) }]
    if (source.slice(end, bounds.end).trim() !== '') return [removeLines(source, { start, end })]
    // Removing the last section also removes the blank lines above it.
    const gap = /(?<=\n)(?:\r?\n)+$/.exec(source.slice(Math.max(0, start - 20), start))?.[0] ?? ''
    return [{ start: start - gap.length, end: bounds.end, text: '' }]
  },
}
