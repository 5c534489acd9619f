// The lines that a rule or the record calls false already, as questions for an agent.
import { inOrderOfImportance, type Question } from '../audit/questions'
import type { AuditSession, OpenFile } from '../audit/session'
import type { Statement } from '../document/language/statements'
import { contains } from '../document/markdown/spans'
import { describeEvidence } from '../render/explain'
import type { Finding } from '../report/report'
import { disproves } from '../rules/registry'
import type { CheckOutcome } from '../check/check'
import { groupBy } from '../support/collections'
import { someOf } from '../support/words'

export interface KnownFalse {
  file: OpenFile
  statement: Statement
  finding: string
}

export function knownFalseIn({ files }: AuditSession, { report, findings = [] }: CheckOutcome): KnownFalse[] {
  const placeOf = ({ rule, path, line }: Finding): string => [rule, path, line].join()
  // The report lacks what a comment has silenced.
  const reported = new Set(report.findings.map(placeOf))
  const disproved = findings.filter((finding) => disproves(finding.rule) && reported.has(placeOf(finding)))
  const alike = groupBy(disproved, ({ rule, claim }) => `${rule} ${claim?.key ?? ''}`)

  return disproved.flatMap(({ rule, path, line, claim, evidence = [] }) => {
    const file = files.find((each) => each.path === path)
    if (!file || claim?.status !== 'false') return []
    const others =
      alike.get(`${rule} ${claim.key}`)?.filter((other) => other.path !== path || other.line !== line) ?? []
    const finding = [
      claim.message,
      evidence.length > 0 && `Evidence: ${evidence.map(describeEvidence).join('; ')}.`,
      others.length > 0 &&
        `The same is said at ${someOf(others.map((other) => `${other.path ?? ''}:${other.line ?? 1}`))}.`,
    ]
    // An agent's verdict may be about several statements together.
    const span = { start: claim.statement.start, end: Math.max(claim.statement.end, claim.end ?? 0) }
    const statements = file.statements.filter(({ start }) => contains(span, start))
    return statements.map((statement) => ({ file, statement, finding: finding.filter(Boolean).join(' ') }))
  })
}

/** The open questions, and one for each of these lines that they lack. */
export function withFalseLines(open: Question[], known: KnownFalse[]): Question[] {
  const byStatement = groupBy(known, ({ statement }) => statement)
  const findingOn = (statements: Statement[]): string | undefined => {
    const own = statements.flatMap((statement) => byStatement.get(statement) ?? [])
    const onLine = ({ statement, finding }: KnownFalse): string =>
      statement.line === statements[0]?.line ? finding : `(line ${statement.line}) ${finding}`
    return own.length > 0 ? [...new Set(own.map(onLine))].join(' ') : undefined
  }
  const asked = new Set(open.flatMap(({ statements }) => statements))
  const further = [...byStatement].flatMap(([statement, [first]]): Question[] =>
    first && !asked.has(statement) ? [{ file: first.file, statements: [statement], missed: 0 }] : [],
  )
  return inOrderOfImportance(
    [...open, ...further].map((question) => ({ ...question, finding: findingOn(question.statements) })),
  )
}
