import type { RecordedAnswer } from '../audit/record'
import { saysSomething, type Statement } from '../document/language/statements'
import type { Coverage } from '../report/report'
import type { CheckedClaim, CheckedFile } from '../rules/claims/claim'

export function coverageOf(file: CheckedFile, claims: CheckedClaim[]): Coverage {
  const answers = answersTo(file)
  const tested = claims.filter(({ status }) => status !== 'unchecked')
  const [byRule, byProbe] = [new Set(tested.map(({ statement }) => statement)), new Set(tested.map(({ key }) => key))]
  const statements = file.statements.filter(saysSomething)
  return {
    statements: statements.length,
    checked: statements.filter(
      (statement) => byRule.has(statement) || byProbe.has(answers.get(statement)?.file ?? '\0'),
    ).length,
    audited: statements.filter((statement) => answers.has(statement)).length,
  }
}

export function answersTo(file: CheckedFile): Map<Statement, RecordedAnswer> {
  const answered = file.audit?.answeredIn(file) ?? []
  return new Map(answered.flatMap(({ answer, statements }) => statements.map((statement) => [statement, answer])))
}

/** The statements that an agent found true, and whose probes hold. The claim that reruns an answer's probes has the answer's file as its key. */
export function confirmedByAudit(file: CheckedFile, claims: CheckedClaim[]): Set<Statement> {
  const holding = new Set(claims.filter(({ status }) => status === 'holds').map(({ key }) => key))
  return new Set(
    [...answersTo(file)].flatMap(([statement, answer]) =>
      answer.verdict === 'true' && holding.has(answer.file) ? [statement] : [],
    ),
  )
}
