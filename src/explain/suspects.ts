import { adviceOn } from '../rules/claims/advice'
import type { CheckedClaim, Disproof } from '../rules/claims/claim'
import { isSilenced } from '../rules/claims/silencers'
import { SUSPECT_KINDS } from '../rules/claims/suspect-kinds'
import type { Statement } from '../document/language/statements'
import { quotationOf } from '../document/markdown/passages'
import type { ExplainedLine, Suspect } from '../report/explained'
import { CLAIM_KINDS, disproves } from '../rules/registry'
import { claimLevel } from '../settings/resolve'
import { remember, uniqueBy } from '../support/collections'
import { vouchedIn } from '../check/coverage'
import type { RunFile } from '../check/load-file'
import type { ClaimChecker } from '../check/claim-checker'

export type Doubt = CheckedClaim & Disproof

// The summary asks twice about one file: for its suspects, and for its work order.
const guessesByChecker = new WeakMap<ClaimChecker, Promise<CheckedClaim[]>>()

/** What speaks against a file's statements: first what is false, then the suspects, the strongest first. */
export async function doubtsAbout({ checker, claims = [] }: RunFile): Promise<Doubt[]> {
  if (!checker) return []
  const { document, settings } = checker.file
  const guesses = await remember(guessesByChecker, checker, () => checker.check(SUSPECT_KINDS))
  const vouched = vouchedIn(checker.file, claims)
  const doubts = [...claims, ...guesses]
    .filter(({ status, statement }) => status !== 'suspect' || !vouched.has(statement))
    .filter((claim): claim is Doubt => claim.status === 'false' || claim.status === 'suspect')
    .map((doubt) => (disproves(doubt.rule) ? doubt : asSuspect(doubt)))
    .filter(
      ({ rule, line, status }) =>
        (status === 'false' && claimLevel(settings, rule) === 'error') || !isSilenced(document, rule, line),
    )
  const proved = doubts.filter(({ status }) => status === 'false')
  const disproved = new Set(proved.map(({ statement }) => statement))
  const suspects = doubts
    .filter(({ statement }) => !disproved.has(statement))
    .sort((left, right) => (right.strength ?? 1) - (left.strength ?? 1))
  return [
    ...proved.map((doubt) => ({ ...doubt, help: adviceOn(doubt, claims) })),
    ...uniqueBy(suspects, ({ statement }) => statement),
  ]
}

/** Mere age is the weakest of reasons, and changed evidence the strongest. */
function asSuspect(doubt: Doubt): Doubt {
  const opening = CLAIM_KINDS.find(({ id }) => id === doubt.rule)?.opening?.(false)
  return opening === undefined
    ? { ...doubt, status: 'suspect', strength: doubt.strength ?? 0 }
    : { ...doubt, status: 'suspect', message: `${opening} ${doubt.message}` }
}

/** A file's suspects, the strongest first. */
export async function suspectsIn(file: RunFile): Promise<Suspect[]> {
  const suspects = (await doubtsAbout(file)).filter(({ status }) => status === 'suspect')
  return suspects.map((doubt) => ({ path: file.path, ...doubtedLine([doubt]) }))
}

export function plainLine(statement: Statement, status: ExplainedLine['status']): ExplainedLine {
  const { line, endLine, headings } = statement
  return { line, end_line: endLine, status, text: quotationOf(statement), section: headings.at(-1) }
}

/** All that speaks against one line, under the first rule that does. */
export function doubtedLine([first, ...others]: [Doubt, ...Doubt[]]): ExplainedLine {
  const { statement, status, line, rule, help } = first
  const all = [first, ...others]
  const message = all.map((doubt) => doubt.message).join(' ')
  return {
    ...plainLine({ ...statement, text: first.text ?? statement.text }, status),
    line,
    rule,
    message,
    help,
    evidence: all.flatMap(({ evidence }) => evidence),
  }
}
