import type { CheckedClaim } from '../rules/claims/claim'
import { INDEX } from '../repository/git/blobs'
import { sourceFilesOfWork, gave } from '../repository/history/origin/source-files'
import { hasMark, hasStatementOf } from '../repository/history/origin/version-tests'
import { earlierVersion } from '../repository/history/versions'
import { CLAIM_KINDS } from '../rules/registry'
import { tryReadStateFile } from '../document/state/state-file'
import { groupBy, uniqueBy } from '../support/collections'
import { ifPossible } from '../support/failure'
import { ClaimChecker } from './claim-checker'

// Blame is a difference: a claim is false now, and the same claim was not false where the work under review began.

/** Says of each false claim whether it was false at the fork point too. */
export async function withBlame(checker: ClaimChecker, claims: CheckedClaim[]): Promise<CheckedClaim[]> {
  const disproved = claims.filter(({ status }) => status === 'false')
  const earlier = disproved.length > 0 ? await ifPossible(claimsAtFork(checker, disproved)) : undefined
  if (!earlier) return claims

  const byKey = groupBy(earlier, ({ rule, key }) => `${rule} ${key}`)
  return claims.map((claim) => {
    const same = claim.status === 'false' && (byKey.get(`${claim.rule} ${claim.key}`) ?? [])
    if (!same) return claim
    const wasFalse = same.some(({ status }) => status === 'false')
    const isUnknown = same.some((other) => other.status === 'unchecked' && other.failure)
    return wasFalse || !isUnknown ? { ...claim, wasFalse } : claim
  })
}

/** From the file as it was, under whatever name, and from those that it has taken text from. */
async function claimsAtFork(
  { history, mainLine, file }: ClaimChecker,
  disproved: CheckedClaim[],
): Promise<CheckedClaim[] | undefined> {
  const { fork: at, snapshots, repository, project } = history
  if (at === undefined) return undefined
  const present = await snapshots.at(at)
  if (present === snapshots.workTree) return disproved

  const own = await earlierVersion(repository, { earlier: at, later: INDEX, path: file.realPath }, file.text)
  const hasStatement = hasStatementOf(file.text)
  const tests = disproved.map(({ statement, mark }) => (mark === undefined ? hasStatement(statement) : hasMark(mark)))
  const sourceFiles = own?.text === file.text ? [] : await sourceFilesOfWork(project, at, file)
  const versions = [
    ...(own ? [own] : []),
    ...sourceFiles.filter((sourceFile) => tests.some((said) => gave(sourceFile, said))).map(({ before }) => before),
  ]

  const keys = new Set(disproved.map(({ key }) => key))
  const kinds = CLAIM_KINDS.filter(({ id }) => disproved.some(({ rule }) => rule === id))
  const checked = uniqueBy(versions, ({ path }) => path).map(async ({ path, text }) => {
    const parsed = await tryReadStateFile(text, file.settings)
    const earlier = parsed && {
      ...file,
      ...parsed,
      text,
      realPath: path,
      path: path === file.realPath ? file.path : path,
    }
    return earlier
      ? new ClaimChecker(history, mainLine, earlier, { present, at }).check(kinds, ({ key }) => keys.has(key))
      : []
  })
  return (await Promise.all(checked)).flat()
}
