import { isSource } from '../../history/source-search'
import type { Statement } from '../../markdown/statements'
import { reportsDone, withoutCode } from '../../markdown/tense'
import { groupBy } from '../../support/collections'
import { code, plural, truncate } from '../../support/words'
import { defineClaim, UNCHECKED, type Outcome } from '../claim'

const MOMENT_LABEL =
  /^\W*(?:current(?: focus| work| priority| task)?|focus|now|next(?: \w+){0,2}|last action|stopped[ _]at|working on|in progress)\W{0,3}:/i
const MOMENT_WORDS =
  /\b(?:current(?:ly)? (?:focus|running|working on|building|debugging)|right now|waiting for (?:ci|the build|review))\b|⏳|^\W*status\W+running\b/i
const MOMENT_HEADING = /^\W*(?:\d+\W+)?current (?:focus|work|task)\W*$/i
const UNCOMMITTED = /(?<!\bno |\bany )\b(?:uncommitted|not (?:yet )?(?:committed|pushed)|unpushed)\b/i
const NEXT_HEADING = /^\W*(?:\d+\W+)?(?:next|up next|immediate|what'?s next|in progress)\b/i
// A long list is a backlog, and may stay true for years.
const LONGEST_SHORT_SECTION = 7
const COMMITS_TO_OUTLAST = { uncommitted: 1, moment: 10, nextStep: 25 }

/** What was going on at the moment of writing, which many commits of code have since followed. */
export const movedOn = defineClaim({
  id: 'moved-on',
  summary: 'A passing state has been left standing.',

  find({ statements, settings }) {
    if (settings.profile === 'instructions') return []
    const sections = groupBy(statements, ({ headings }) => headings)
    return statements.flatMap((statement) => {
      const isInShortSection = (sections.get(statement.headings)?.length ?? 0) <= LONGEST_SHORT_SECTION
      const fewest = commitsToOutlast(statement, isInShortSection)
      return fewest === undefined ? [] : [{ statement, fewest }]
    })
  },

  async lookUp({ statement }, { history, whenWritten }) {
    const origin = await whenWritten(statement)
    if (!origin) return []
    const { work, had } = await history.workSince(origin.id)
    return work.filter(
      ({ commit, changes }) => !had(origin.id).has(commit) && changes.some(({ path }) => isSource(path)),
    )
  },

  judge({ fewest }, later): Outcome {
    const [newest] = later
    if (!newest || later.length < fewest) return UNCHECKED
    return {
      status: 'suspect',
      strength: 0.5,
      message: `This describes what was going on when it was written, and ${plural(later.length, 'commit has', 'commits have')} changed the code since, the last being ${code(truncate(newest.title, 80))}.`,
      help: 'Say where the work stands now.',
      evidence: [{ note: 'the newest change to the code', commit: newest.commit }],
    }
  },
})

/** Undefined for a statement that does not pass by itself. */
function commitsToOutlast({ kind, tense, text, headings }: Statement, isInShortSection: boolean): number | undefined {
  const [words, heading = ''] = [withoutCode(text), headings.at(-1)]
  if (kind === 'heading' || tense === 'past') return undefined
  if (UNCOMMITTED.test(words)) return COMMITS_TO_OUTLAST.uncommitted
  const isShortList = isInShortSection && kind !== 'code' && !reportsDone(words)
  if (MOMENT_LABEL.test(words) || MOMENT_WORDS.test(words) || (isShortList && MOMENT_HEADING.test(heading))) {
    return COMMITS_TO_OUTLAST.moment
  }
  return isShortList && NEXT_HEADING.test(heading) ? COMMITS_TO_OUTLAST.nextStep : undefined
}
