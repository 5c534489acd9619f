import { isNestedProject, STAMP_THRESHOLD } from '../../document/gsd/layout'
import { STAMP_KEY } from '../../document/markdown/front-matter'
import { verbFor } from '../../document/state/advice'
import { isCommitId, plural, shortHash } from '../../support/words'
import { directForm, statementOn, UNCHECKED, type ClaimKind, type Outcome } from './claim'

const oldStamp = directForm({
  find(file) {
    const field = file.document.frontMatter?.fields.find(({ key }) => key === STAMP_KEY)
    const statement = statementOn(file, field?.line)
    return field && statement && !isNestedProject(file.path) ? [{ statement, key: field.value }] : []
  },

  async judge({ key: stamp, statement }, { file, mainLine, since }): Promise<Outcome> {
    const sinceStamp = await mainLine.sinceStamp(stamp)
    // A squash or a rebase drops the stamped commit. The commit that brought the stamp in has taken its place.
    const isDropped = sinceStamp === undefined && isCommitId(stamp)
    const from = (isDropped ? (await since({ statement, mark: stamp }))?.written.id : undefined) ?? stamp
    const commits = from === stamp ? sinceStamp : await mainLine.sinceStamp(from)
    if (commits === undefined || commits < STAMP_THRESHOLD) return UNCHECKED
    return {
      confidence: 'aged',
      message: `${commits} commits have landed since the one ${isDropped ? 'that wrote' : 'in'} \`${STAMP_KEY}\`; this warning starts at ${STAMP_THRESHOLD}.`,
      help: `Reread it against what has landed since, correct what no longer holds, then run ${verbFor(file, file.header ? 'touch' : 'touch --stamp')}.`,
      evidence: [{ note: `${plural(commits, 'commit')} after ${shortHash(from)}` }],
    }
  },
})

export const stampBehind: ClaimKind = {
  id: 'stamp-behind',
  summary: `The \`state_head\` stamp is ${STAMP_THRESHOLD} or more commits behind.`,
  confidence: 'aged',
  forms: [oldStamp],
}
