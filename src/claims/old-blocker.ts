import type { Document } from '../markdown/document'
import type { Span } from '../markdown/outline'
import { isPlaceholder, saysNothing } from '../markdown/placeholders'
import { findSections, type Section } from '../markdown/sections'
import { slice, within } from '../markdown/spans'
import type { Statement } from '../markdown/statements'
import { dataRows } from '../markdown/tables'
import { wholeDaysSince } from '../support/calendar'
import { shortHash } from '../support/words'
import { defineClaim, UNCHECKED, type Outcome } from './claim'

// These match lower case, because the `i` flag makes a pattern slower to compile.
const NO_BLOCKER =
  /^\W*(?:currently |there are |there is )*(?:no (?:\w+ ){0,3}(?:block\w*|issues|impediments)|none(?! of)|nothing|not blocked|n\/a|all clear|ningun[oa]|nenhuma?|aucun|keine)\b|^\W*(?:нет|无|無|なし|없음|không)/
/** As in `**Legal:** none`. */
const LABEL = /^[^:\n]{1,30}:[*_]* +(?=[*_]*(?:[Nn]one|[Nn]\/[Aa]|[Nn]o (?:known )?blockers?)[*_.]*$)/

const MOST_DAYS = 14

export const oldBlocker = defineClaim({
  id: 'old-blocker',
  summary: `An open blocker has not changed for over ${MOST_DAYS} days.`,
  onlyDoubts: true,

  find({ document, statements, settings }) {
    // GSD's Blockers/Concerns holds standing concerns, which are meant to stay.
    const sections = settings.profile === 'gsd' ? [] : findSections(document, 'Blockers')
    return sections
      .flatMap((section) => entriesOf(document, section))
      .flatMap((entry) => {
        const parts = within(statements, entry)
        const [statement] = parts
        return statement && isInTheWay(statement) ? [{ statement, parts }] : []
      })
  },

  /** A blocker is as old as the newest of its parts. */
  async lookUp({ parts }, { whenWritten, now }) {
    const origins = await Promise.all(parts.map(whenWritten))
    const ages = origins.flatMap((commit) =>
      commit ? [{ commit: commit.id, days: wholeDaysSince(commit.authoredAt, now) }] : [],
    )
    return ages.length < parts.length ? undefined : ages.sort((left, right) => left.days - right.days)[0]
  },

  judge(_, age): Outcome {
    if (!age || age.days <= MOST_DAYS) return UNCHECKED
    return {
      status: 'false',
      message: `This blocker has not changed for ${age.days} days (${shortHash(age.commit)}); the limit is ${MOST_DAYS}.`,
      help: 'Remove the blocker if it is cleared. If it still blocks, write down where it stands now.',
      evidence: [{ note: 'last changed', commit: age.commit }],
    }
  },
})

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

function isInTheWay({ text, tense }: Statement): boolean {
  const readings = [text, text.replace(LABEL, '')]
  const isNone = readings.some((reading) => isPlaceholder(reading) || NO_BLOCKER.test(reading.toLowerCase()))
  return tense !== 'past' && !isNone && !text.includes('~~')
}
