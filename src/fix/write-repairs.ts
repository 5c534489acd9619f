// A verdict belongs to a statement's words. So a write that changes those words updates the audit record in the same step.
import type { Audit } from '../audit/audit'
import type { RecordUpdate } from '../audit/record/update'
import { saveRecords } from '../audit/record/write'
import { auditedFileOf, type AuditedFile } from '../audit/subjects'
import type { Statement } from '../document/language/statements'
import { partAt, type Span, type TextEdit } from '../document/markdown/spans'
import { sum } from '../support/collections'
import { writeFiles } from '../write/executor'
import { intentsToRewrite } from '../write/replace-text'
import type { FileRepair } from './repairs'

/** Following a rename does not settle what else an agent found false in the line. */
export async function writeRepairs(
  root: string,
  repairs: FileRepair[],
  audit: Audit | undefined,
  dryRun: boolean,
): Promise<void> {
  const alongside = intentsToRewrite(root, repairs)
  if (dryRun) return
  const updates = audit ? (await Promise.all(repairs.map((repair) => falseVerdictsAfter(audit, repair)))).flat() : []
  if (audit && updates.length > 0) await saveRecords(audit.history, { updates, alongside })
  else await writeFiles(root, alongside)
}

async function falseVerdictsAfter(audit: Audit, { path, before, after, edits }: FileRepair): Promise<RecordUpdate[]> {
  const [old, file] = [
    await auditedFileOf({ path, realPath: path }, before),
    await auditedFileOf({ path, realPath: path }, after),
  ]
  const isEdited = (statement: Statement): boolean =>
    edits.some(({ start }) => statement.start <= start && start < statement.end)
  const answered = (await audit.of(old))
    .answeredIn(old)
    .filter(({ answer, statements }) => answer.verdict === 'false' && statements.some(isEdited))
    .map(({ answer, statements, drift }) => ({
      answer: drift ? { ...answer, recheck: true as const } : answer,
      statements: statements.flatMap((statement) => statementAfter(statement, edits, file) ?? []),
    }))
  return answered.length > 0 ? [{ file, answered }] : []
}

/** The statement that stands in this one's place once the edits are made. */
function statementAfter({ start }: Statement, edits: TextEdit[], edited: AuditedFile): Statement | undefined {
  return partAt(edited.statements, start + growthBefore(start, edits))
}

/** Where the text of one of the edits lies once all are made. */
export function spanAfter(edit: TextEdit, edits: TextEdit[]): Span {
  const start =
    edit.start +
    growthBefore(
      edit.start,
      edits.filter((other) => other !== edit),
    )
  return { start, end: start + edit.text.length }
}

function growthBefore(offset: number, edits: TextEdit[]): number {
  return sum(edits, ({ start, end, text }) => (end <= offset ? text.length - (end - start) : 0))
}
