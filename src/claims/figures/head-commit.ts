import { isLogHeading } from '../../markdown/tense'
import { plural, shortHash } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type Outcome } from '../claim'

const HEAD =
  /(?:^\W*(?:(?:last|latest|current|head)[ _]commit|(?:current |git )?(?:head|tip))(?: on \W?\w+)?\W*[:=|]|(?:^|[^\w/])(?:origin\/)?(?:main|master|trunk|HEAD)\W{0,3} (?:is )?(?:now |currently )?(?:at|@))[\s*`]*(.{7,200})/i
// One or two commits behind, the line has only missed its own update.
const FEWEST_BEHIND = 3

/** "main is at" a commit, or the last commit by its hash or its subject, where more have landed since. */
export const headCommit = defineForm({
  find: ({ statements }) =>
    statements.flatMap((statement) => {
      const { kind, tense, text, headings } = statement
      const isCurrent = tense !== 'past' || (kind === 'field' && !headings.some(isLogHeading))
      const said = kind !== 'code' && isCurrent ? HEAD.exec(text)?.[1] : undefined
      return said === undefined ? [] : [{ statement, said }]
    }),

  async lookUp({ statement }, { history, whenWritten }) {
    const origin = await whenWritten(statement)
    return origin && { origin, log: await history.logSince(origin.parents[0] ?? origin.id) }
  },

  judge({ said }, facts): Outcome {
    if (!facts) return UNCHECKED
    const { origin, log } = facts
    const hash = /^[0-9a-f]{7,40}\b/.exec(said)?.[0]
    const named = log.entries.find(
      ({ id, subject }) =>
        [origin.id, ...origin.parents].includes(id) &&
        (hash ? id.startsWith(hash) : said.replaceAll('`', '').startsWith(subject)),
    )
    const later = log.entries.filter(({ id }) => !log.ancestry(origin.id).has(id))
    const [newest] = later
    if (!named || !newest) return named ? HOLDS : UNCHECKED
    return {
      status: later.length >= FEWEST_BEHIND ? 'false' : 'suspect',
      message: `${shortHash(named.id)} is given as the newest commit, but ${plural(later.length, 'commit has', 'commits have')} landed since this was written.`,
      help: 'Remove the line, since git knows it better, or say as of when it held.',
      evidence: [
        { note: 'the newest commit', commit: newest.id },
        { note: 'the newest when this was written', commit: named.id },
      ],
    }
  },
})
