import type { Commit } from '../git/commits'
import type { Lookups } from '../history/lookups'
import { whenWritten } from '../history/statement-ages'
import { statementsOf, type Statement } from '../markdown/statements'
import type { Project } from '../project/project'
import { claimLevel } from '../settings/resolve'
import { batched } from '../support/batch'
import { groupBy } from '../support/collections'
import type { Failure } from '../support/failure'
import type { CheckedClaim, CheckedFile, ClaimKind, Sources } from './claim'

/** A file's statements, and what they are checked against. */
export interface Inquiry {
  file: CheckedFile
  sources: Sources
}

export function inquiryInto(
  { repository, tree, now }: Project,
  history: Lookups,
  parsed: Omit<CheckedFile, 'statements'>,
): Inquiry {
  const file = { ...parsed, statements: statementsOf(parsed.document) }
  const ages = batched<Statement | string, Commit | undefined>((said) => whenWritten(repository, file, said))
  const ageOf = async (said: Statement | string): Promise<Commit | undefined> =>
    history.tip === undefined ? undefined : ages.load(said)
  return { file, sources: { tree, history, now, whenWritten: ageOf, whenNamed: ageOf } }
}

/** Runs each kind of claim that the file's settings leave on. */
export async function checkClaims(kinds: readonly ClaimKind[], { file, sources }: Inquiry): Promise<CheckedClaim[]> {
  const wanted = kinds.filter(({ id }) => claimLevel(file.settings, id) !== 'off')
  return (await Promise.all(wanted.map((kind) => kind.check(file, sources)))).flat()
}

/** The rules that had something to look up and could not, by cause. */
export function couldNotRun(claims: readonly CheckedClaim[]): { rules: string[]; cause: Failure }[] {
  const failed = claims.flatMap((claim) =>
    claim.status === 'unchecked' && claim.cause ? [{ ...claim, cause: claim.cause }] : [],
  )
  return [...groupBy(failed, ({ cause }) => cause.message).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ cause }) => ({ cause, rules: [...new Set(alike.map(({ rule }) => rule))].reverse() })),
  )
}
