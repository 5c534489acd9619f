import { isLogHeading } from '../../../document/language/statements'
import { plural, shortHash } from '../../../support/words'
import { directForm, HOLDS, keyOfWords, NEARLY_PROVED, UNCHECKED, type ClaimKind, type Outcome } from '../claim'
import { changedValue } from './changed-value'
import { treeCount } from './counts'
import { pinnedVersion, taggedVersion } from './versions'

const HEAD =
  /(?:^\W*(?:(?:last|latest|current|head)[ _]commit|(?:current |git )?(?:head|tip))(?: on \W?\w+)?\W*[:=|]|(?:^|[^\w/])(?:origin\/)?(?:main|master|trunk|HEAD)\W{0,3} (?:is )?(?:now |currently )?(?:at|@))[\s*`]*(.{7,200})/i
// A line cannot name the commit that writes it, so being one or two commits behind is only suspect.
const FEWEST_BEHIND = 3

/** "main is at" a commit, or the last commit by its hash or its subject, where more have landed since. */
const headCommit = directForm({
  find: ({ statements }) =>
    statements.flatMap((statement) => {
      const { kind, tense, text, headings } = statement
      const isCurrent = tense !== 'past' || (kind === 'field' && !headings.some(isLogHeading))
      const said = kind !== 'code' && isCurrent ? HEAD.exec(text)?.[1] : undefined
      const hash = said && /^[0-9a-f]{7,40}\b/.exec(said)?.[0]
      return said === undefined ? [] : [{ statement, said, hash, key: hash ?? keyOfWords(statement), mark: hash }]
    }),

  async judge({ said, hash, ...claim }, { since }): Promise<Outcome> {
    const age = await since(claim)
    if (!age) return UNCHECKED
    const { entries, when } = await age.landed()
    const named = [age.written.id, ...age.written.parents].find((id) =>
      hash
        ? id.startsWith(hash)
        : entries.some((entry) => entry.id === id && said.replaceAll('`', '').startsWith(entry.subject)),
    )
    const later = entries.filter((entry) => when(entry) === 'after')
    const [newest] = later
    if (!named || !newest) return named ? HOLDS : UNCHECKED
    return {
      confidence: later.length >= FEWEST_BEHIND ? 'proved' : NEARLY_PROVED,
      message: `${shortHash(named)} is given as the newest commit, but ${plural(later.length, 'commit has', 'commits have')} landed since this was written.`,
      help: 'Remove the line, since git knows it better, or say as of when it held.',
      evidence: [
        { note: 'the newest commit', commit: newest.id },
        { note: 'the newest when this was written', commit: named },
      ],
    }
  },
})

export const outdatedFigure: ClaimKind = {
  id: 'outdated-figure',
  summary: 'A version, value, commit or count was once right, and has changed since.',
  forms: [pinnedVersion, taggedVersion, headCommit, treeCount, changedValue],
}
