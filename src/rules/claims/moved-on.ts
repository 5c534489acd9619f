import { says } from '../../document/language/says'
import type { Statement } from '../../document/language/statements'
import { isSource } from '../../repository/snapshot/source'
import { groupBy } from '../../support/collections'
import { code, plural, truncate } from '../../support/words'
import { directForm, keyOfWords, UNCHECKED, type Outcome } from './claim'

// A long list is a backlog, and may stay true for years.
const LONGEST_SHORT_SECTION = 7
const COMMITS_TO_OUTLAST = { moment: 10, nextStep: 25 }

/** A line about the moment of writing, such as "Working on: tax", after which many commits have changed the code. */
export const movedOn = directForm({
  find({ statements, settings }) {
    if (settings.profile === 'instructions') return []
    const sections = groupBy(statements, ({ headings }) => headings)
    return statements.flatMap((statement) => {
      const isInShortSection = (sections.get(statement.headings)?.length ?? 0) <= LONGEST_SHORT_SECTION
      const fewest = commitsToOutlast(statement, isInShortSection)
      return fewest === undefined ? [] : [{ statement, fewest, key: keyOfWords(statement) }]
    })
  },

  async judge({ statement, fewest }, { since }): Promise<Outcome> {
    const landed = await (await since({ statement }))?.landed()
    const work = (await landed?.work()) ?? []
    const later = work.filter((own) => landed?.when(own) === 'after' && own.changes.some(({ path }) => isSource(path)))
    const [newest] = later
    if (!newest || later.length < fewest) return UNCHECKED
    return {
      confidence: 0.5,
      message: `This describes what was going on when it was written, and ${plural(later.length, 'commit has', 'commits have')} changed the code since, the last being ${code(truncate(newest.title, 80))}.`,
      help: 'Say where the work stands now.',
      evidence: [{ note: 'the newest change to the code', commit: newest.commit }],
    }
  },
})

/** How many commits make the statement suspect. Undefined for one that time alone does not outdate. */
function commitsToOutlast({ kind, tense, text, headings }: Statement, isInShortSection: boolean): number | undefined {
  if (kind === 'heading' || tense === 'past') return undefined
  const heading = isInShortSection && kind !== 'code' && !says('done', text) ? (headings.at(-1) ?? '') : ''
  if (says('under-way', text)) return COMMITS_TO_OUTLAST.moment
  return says('next-steps', heading) ? COMMITS_TO_OUTLAST.nextStep : undefined
}
