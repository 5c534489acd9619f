import { adviceOn } from '../claims/advice'
import type { CheckedClaim, Disproof } from '../claims/claim'
import { isSilenced } from '../claims/silencers'
import { SUSPECT_KINDS } from '../claims/suspects/kinds'
import type { Statement } from '../language/statements'
import { quotationOf } from '../markdown/quotation'
import type { ExplainedLine, Suspect } from '../report/explained'
import { CLAIM_KINDS, disproves } from '../rules/registry'
import { claimLevel } from '../settings/resolve'
import { remember, uniqueBy } from '../support/collections'
import { vouchedIn } from './coverage'
import type { GatheredFile } from './gather-file'
import type { Inquiry } from './inquiry'

export type Doubt = CheckedClaim & Disproof

// The summary asks twice about one file: for its suspects, and for its work order.
const guessesByInquiry = new WeakMap<Inquiry, Promise<CheckedClaim[]>>()

/** What speaks against a file's statements: first what is false, then the suspects, the strongest first. */
export async function doubtsAbout({ inquiry, claims = [] }: GatheredFile): Promise<Doubt[]> {
  if (!inquiry) return []
  const { document, settings } = inquiry.file
  const guesses = await remember(guessesByInquiry, inquiry, () => inquiry.check(SUSPECT_KINDS))
  const vouched = vouchedIn(inquiry.file, claims)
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
export async function suspectsIn(file: GatheredFile): Promise<Suspect[]> {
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
