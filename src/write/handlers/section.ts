import { slice } from '../../document/markdown/spans'
import { splitLines, withLineFeeds } from '../../support/text'
import { readsAs, type Handler } from '../draft'
import type { AssertionOf } from '../intent'
import { lineEnd, newlineAt } from '../line-edits'
import { createSection } from '../new-places'
import { soleSection } from '../refusals'

const withoutBlankEnds = (text: string): string =>
  withLineFeeds(text)
    .replace(/^\s*\n/, '')
    .trimEnd()

export const section: Handler<AssertionOf<'section'>> = {
  holds(draft, claim) {
    const found = soleSection(draft, claim.section)
    return (
      found !== undefined && readsAs(withoutBlankEnds(slice(draft.document.text, found)), withoutBlankEnds(claim.body))
    )
  },

  edits(draft, claim, context) {
    const { source } = draft
    const lines = splitLines(withoutBlankEnds(claim.body))
    const found = soleSection(draft, claim.section)
    if (!found) return [createSection(draft, claim.section, lines, context)]
    const start = lineEnd(source, found.start)
    const closing = found.end < source.length ? ['', ''] : ['']
    const body = lines.join('') === '' ? [] : ['', ...lines]
    return [{ start, end: found.end, text: ['', ...body, ...closing].join(newlineAt(source, start)) }]
  },
}
