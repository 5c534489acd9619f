import { isSource } from '../../history/source-search'
import { withoutCode } from '../../markdown/tense'
import { code, plural, truncate } from '../../support/words'
import { defineClaim, UNCHECKED, type Outcome } from '../claim'

const MOMENT_LABEL =
  /^\W*(?:current(?: focus| work| priority| task)?|focus|now|next(?: \w+){0,2}|last action|stopped[ _]at|working on|in progress)\W{0,3}:/i
const MOMENT_WORDS =
  /\b(?:current(?:ly)? (?:focus|running|working on|building|debugging)|right now|waiting for (?:ci|the build|review))\b|⏳|^\W*status\W+running\b/i
const MOMENT_HEADING = /^\W*(?:\d+\W+)?current (?:focus|work|task)\W*$/i
const UNCOMMITTED = /(?<!\bno |\bany )\b(?:uncommitted|not (?:yet )?(?:committed|pushed)|unpushed)\b/i
const FEWEST_COMMITS = 10

/** What was going on at the moment of writing, which many commits of code have since followed. */
export const movedOn = defineClaim({
  id: 'moved-on',
  summary: 'A passing state has been left standing.',

  find: ({ statements, settings }) =>
    statements.flatMap((statement) => {
      const { kind, tense, text, headings } = statement
      if (settings.profile === 'instructions' || kind === 'heading' || tense === 'past') return []
      const words = withoutCode(text)
      if (UNCOMMITTED.test(words)) return [{ statement, fewest: 1 }]
      const isPassing =
        MOMENT_LABEL.test(words) ||
        MOMENT_WORDS.test(words) ||
        (kind === 'sentence' && MOMENT_HEADING.test(headings.at(-1) ?? ''))
      return isPassing ? [{ statement, fewest: FEWEST_COMMITS }] : []
    }),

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
      message: `This tells of the moment, and ${plural(later.length, 'commit has', 'commits have')} changed the code since, the last being ${code(truncate(newest.title, 80))}.`,
      help: 'Say where the work stands now.',
      evidence: [{ note: 'the newest change to the code', commit: newest.commit }],
    }
  },
})
