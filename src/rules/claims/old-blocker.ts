import { says } from '../../document/language/says'
import type { Statement } from '../../document/language/statements'
import type { Document } from '../../document/markdown/document'
import { slice, within, type Span } from '../../document/markdown/spans'
import { isPlaceholder, saysNothing } from '../../document/markdown/placeholders'
import { findSections, type Section } from '../../document/markdown/sections'
import { dataRows } from '../../document/markdown/tables'
import { shortHash } from '../../support/words'
import { directForm, keyOfWords, UNCHECKED, type ClaimKind, type Outcome } from './claim'

const MOST_DAYS = 14

const untouchedEntry = directForm({
  find({ document, statements, settings }) {
    // GSD's Blockers/Concerns holds standing concerns, which are meant to stay.
    const sections = settings.profile === 'gsd' ? [] : findSections(document, 'Blockers')
    return sections
      .flatMap((section) => entriesOf(document, section))
      .flatMap((entry) => {
        const parts = within(statements, entry)
        const [statement] = parts
        return statement && isOpenBlocker(statement) ? [{ statement, parts, key: parts.map(keyOfWords).join() }] : []
      })
  },

  /** A blocker is as old as the newest of its parts. */
  async judge({ parts }, { since }): Promise<Outcome> {
    const ages = await Promise.all(parts.map((statement) => since({ statement })))
    const [age] = ages.includes(undefined) ? [] : ages.sort((left, right) => (left?.days ?? 0) - (right?.days ?? 0))
    if (!age || age.days <= MOST_DAYS) return UNCHECKED
    return {
      confidence: 'aged',
      message: `This blocker has not changed for ${age.days} days (${shortHash(age.written.id)}); the limit is ${MOST_DAYS}.`,
      help: 'Remove the blocker if it is cleared. If it still blocks, write down where it stands now.',
      evidence: [{ note: 'last changed', commit: age.written.id }],
    }
  },
})

export const oldBlocker: ClaimKind = {
  id: 'old-blocker',
  summary: `An open blocker has not changed for over ${MOST_DAYS} days.`,
  confidence: 'aged',
  forms: [untouchedEntry],
}

/** The section's items and rows; where it has none of either, its prose. */
function entriesOf(document: Document, section: Section): Span[] {
  const items = within(document.items, section).filter((item) => item.depth === 1)
  const tables = within(document.tables, section)
  if (items.length + tables.length > 0) return [...items, ...tables.flatMap((table) => dataRows(document, table))]
  const paragraphs = within(document.lines, section).filter((line) => line.place === 'paragraph')
  const [first] = paragraphs
  return !first || paragraphs.some((line) => saysNothing(slice(document.text, line)))
    ? []
    : [{ ...section, start: first.start }]
}

function isOpenBlocker({ text, tense }: Statement): boolean {
  return tense !== 'past' && !isPlaceholder(text) && !says('no-blocker', text) && !text.includes('~~')
}
