import type { ClaimChecker } from '../check/claim-checker'
import { confirmedByAudit } from '../check/coverage'
import type { RunFile } from '../check/load-file'
import type { Statement } from '../document/language/statements'
import { quotationOf } from '../document/markdown/passages'
import type { ExplainedLine, Suspect } from '../report/explained'
import { NEARLY_PROVED, type CheckedClaim, type Disproof } from '../rules/claims/claim'
import { isSilenced } from '../rules/claims/silencers'
import { claimLevel, SUSPECT_KINDS } from '../rules/registry'
import { adviceOn, messageOf } from '../rules/rule'
import { oncePer, uniqueBy } from '../support/collections'

export type Doubt = CheckedClaim & Disproof

// The job summary asks twice about one file: for its suspects, and for its fix prompt.
const guessesOf = oncePer((checker: ClaimChecker) => checker.check(SUSPECT_KINDS))

/** What speaks against a file's statements: first what is false, then the suspects, the strongest first. */
export async function doubtsAbout({ checker, claims = [] }: RunFile): Promise<Doubt[]> {
  if (!checker) return []
  const { document, settings } = checker.file
  const confirmed = confirmedByAudit(checker.file, claims)
  const doubts = [...claims, ...(await guessesOf(checker))]
    .filter((claim): claim is Doubt => 'confidence' in claim)
    .filter(({ status, statement }) => status !== 'suspect' || !confirmed.has(statement))
    .filter(
      ({ rule, line, confidence }) =>
        (confidence === 'proved' && claimLevel(settings, rule) === 'error') || !isSilenced(document, rule, line),
    )
  const proved = doubts.filter(({ confidence }) => confidence === 'proved')
  const disproved = new Set(proved.map(({ statement }) => statement))
  const suspects = doubts
    .filter(({ statement }) => !disproved.has(statement))
    .sort((left, right) => rankOf(right) - rankOf(left))
  return [
    ...proved.map((doubt) => ({ ...doubt, help: adviceOn(doubt, claims, checker.file) })),
    ...uniqueBy(suspects, ({ statement }) => statement),
  ]
}

/** Orders suspects: a line whose evidence changed ranks as the strongest guess, and one that is only old comes last. */
function rankOf({ confidence }: Doubt): number {
  return typeof confidence === 'number' ? confidence : confidence === 'aged' ? 0 : NEARLY_PROVED
}

/** A file's suspects, the strongest first. */
export async function suspectsIn(file: RunFile): Promise<Suspect[]> {
  const suspects = (await doubtsAbout(file)).filter(({ confidence }) => confidence !== 'proved')
  return suspects.map((doubt) => ({ path: file.path, ...doubtedLine([doubt]) }))
}

export function plainLine(statement: Statement, status: ExplainedLine['status']): ExplainedLine {
  const { line, endLine, headings } = statement
  return { line, end_line: endLine, status, text: quotationOf(statement), section: headings.at(-1) }
}

/** Joins the messages and evidence of all doubts about one line. The rule and the advice are those of the first. */
export function doubtedLine([first, ...others]: [Doubt, ...Doubt[]]): ExplainedLine {
  const { statement, confidence, line, rule, help } = first
  const all = [first, ...others]
  const message = all.map((doubt) => messageOf(doubt)).join(' ')
  return {
    ...plainLine({ ...statement, text: first.text ?? statement.text }, confidence === 'proved' ? 'false' : 'suspect'),
    line,
    rule,
    message,
    help,
    evidence: all.flatMap(({ evidence }) => evidence),
  }
}
