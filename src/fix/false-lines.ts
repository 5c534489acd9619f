// The lines that a rule or the record calls false already, as questions for an agent.
import { inOrderOfImportance, questionsIn, type Question, type Selection } from '../audit/questions'
import type { AuditSession, OpenFile } from '../audit/session'
import type { Statement } from '../document/language/statements'
import { contains } from '../document/markdown/spans'
import { describeEvidence } from '../render/explain'
import type { Finding } from '../report/report'
import { disproves } from '../rules/registry'
import type { CheckOutcome } from '../check/check'
import { groupBy, uniqueBy } from '../support/collections'
import { nonEmpty } from '../support/text'
import { someOf } from '../support/words'
import { isEditable, isNamed } from './editable'

export interface KnownFalse {
  file: OpenFile
  statement: Statement
  rule: string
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
    return statements.map((statement) => ({ file, statement, rule, finding: finding.filter(Boolean).join(' ') }))
  })
}

/** What an audit would ask, and the false lines besides, each with what is held against it. */
export async function questionsToFix(
  session: AuditSession,
  selection: Selection,
  known: KnownFalse[],
): Promise<Question[]> {
  const open = await questionsIn(session, selection)
  const asked = new Set(open.flatMap(({ statements }) => statements))
  const further = uniqueBy(await worthAsking(session, selection, known), ({ statement }) => statement)
    .filter(({ statement }) => !asked.has(statement))
    .map(({ file, statement }): Question => ({ file, statements: [statement], missed: file.audit.missesOf(statement) }))

  const byStatement = groupBy(known, ({ statement }) => statement)
  const withFinding = (question: Question): Question => {
    const [{ line }] = question.statements
    const findings = question.statements
      .flatMap((statement) => byStatement.get(statement) ?? [])
      .map(({ statement, finding }) => (statement.line === line ? finding : `(line ${statement.line}) ${finding}`))
    return { ...question, finding: nonEmpty([...new Set(findings)].join(' ')) }
  }
  return inOrderOfImportance([...open, ...further].map(withFinding))
}

/** A line that an earlier run left for a person is not paid for again, unless the command names its file. */
async function worthAsking(
  session: AuditSession,
  { all, since }: Selection,
  known: KnownFalse[],
): Promise<KnownFalse[]> {
  const answered = session.files.flatMap((file) => (all === true || isNamed(session, file) ? [] : file.answered))
  const left = new Set(answered.flatMap(({ answer, statements }) => (answer.left === undefined ? [] : statements)))
  const recent = since === undefined ? undefined : await questionsIn(session, { since, all: true })
  const isRecent = (statement: Statement): boolean =>
    recent?.some(({ statements }) => statements.includes(statement)) ?? true
  return known.filter(({ file, statement }) => isEditable(session, file) && !left.has(statement) && isRecent(statement))
}
