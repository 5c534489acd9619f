import { askableUnits, openUnits } from '../audit/askable'
import type { Answer } from '../audit/record/record'
import { isSettled } from '../audit/subjects'
import { saysSomething, type Statement } from '../document/language/statements'
import type { Coverage } from '../report/report'
import { verdictsIn } from '../rules/claims/audit-false'
import type { CheckedClaim, CheckedFile } from '../rules/claims/claim'
import { evidenceChanged } from '../rules/claims/evidence-changed'

export function coverageOf(file: CheckedFile, claims: CheckedClaim[]): Coverage {
  const answers = answersTo(file)
  const tested = claims.filter(({ status }) => status !== 'unchecked')
  const checked = new Set([
    ...tested.map(({ statement }) => statement),
    ...probed(file, claims, 'holds'),
    ...probed(file, claims, 'false'),
  ])
  const changed = new Set(probed(file, claims, 'false'))
  const settled = new Set((file.audit?.answeredIn(file) ?? []).filter(isSettled).flatMap((each) => each.statements))
  const statements = file.statements.filter(saysSomething)
  return {
    statements: statements.length,
    checked: statements.filter((statement) => checked.has(statement)).length,
    audited: statements.filter((statement) => answers.has(statement)).length,
    unread: openUnits(askableUnits(file), (statement) => !settled.has(statement) || changed.has(statement)).length,
  }
}

export function answersTo(file: CheckedFile): Map<Statement, Answer> {
  const answered = file.audit?.answeredIn(file) ?? []
  return new Map(answered.flatMap(({ answer, statements }) => statements.map((statement) => [statement, answer])))
}

/** The statements that an agent found true, and whose probes hold. */
export function confirmedByAudit(file: CheckedFile, claims: CheckedClaim[]): Set<Statement> {
  const answers = answersTo(file)
  return new Set(probed(file, claims, 'holds').filter((statement) => answers.get(statement)?.verdict === 'true'))
}

/** The statements whose probes were rerun, with that outcome. */
function probed(file: CheckedFile, claims: CheckedClaim[], status: CheckedClaim['status']): Statement[] {
  const own = claims.filter((claim) => claim.rule === evidenceChanged.id && claim.status === status)
  const firsts = new Set(own.map(({ statement }) => statement))
  return verdictsIn(file).flatMap(({ statement, statements }) => (firsts.has(statement) ? statements : []))
}
