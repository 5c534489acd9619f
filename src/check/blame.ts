import type { CheckedClaim } from '../claims/claim'
import { INDEX } from '../git/blobs'
import { donorsOfWork, gave } from '../history/donors'
import { hasMark, hasStatementOf } from '../history/said'
import { earlierVersion } from '../history/versions'
import { CLAIM_KINDS } from '../rules/registry'
import { tryReadStateFile } from '../state/state-file'
import { groupBy, uniqueBy } from '../support/collections'
import { ifPossible } from '../support/failure'
import { Inquiry } from './inquiry'

// Blame is a difference: a claim is false now, and the same claim was not false where the work under review began.

/** Says of each false claim whether it was false at the fork point too. */
export async function withBlame(inquiry: Inquiry, claims: CheckedClaim[]): Promise<CheckedClaim[]> {
  const disproved = claims.filter(({ status }) => status === 'false')
  const earlier = disproved.length > 0 ? await ifPossible(claimsAtFork(inquiry, disproved)) : undefined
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
  { past, mainLine, file }: Inquiry,
  disproved: CheckedClaim[],
): Promise<CheckedClaim[] | undefined> {
  const { fork: at, snapshots, repository, project } = past
  if (at === undefined) return undefined
  const present = await snapshots.at(at)
  if (present === snapshots.workTree) return disproved

  const own = await earlierVersion(repository, { earlier: at, later: INDEX, path: file.realPath }, file.text)
  const hasStatement = hasStatementOf(file.text)
  const tests = disproved.map(({ statement, mark }) => (mark === undefined ? hasStatement(statement) : hasMark(mark)))
  const donors = own?.text === file.text ? [] : await donorsOfWork(project, at, file)
  const versions = [
    ...(own ? [own] : []),
    ...donors.filter((donor) => tests.some((said) => gave(donor, said))).map(({ before }) => before),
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
    return earlier ? new Inquiry(past, mainLine, earlier, { present, at }).check(kinds, ({ key }) => keys.has(key)) : []
  })
  return (await Promise.all(checked)).flat()
}
