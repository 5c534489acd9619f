// The false lines that a run leaves for a person. The record keeps each reason, so that no later run pays for the line again.
import type { Question } from '../audit/questions'
import type { RecordUpdate } from '../audit/record/update'
import { openAuditSession, save, type AuditSession, type OpenFile } from '../audit/session'
import { subjectsOf } from '../audit/subjects'
import { check, withoutFetching } from '../check/check'
import type { Statement } from '../document/language/statements'
import type { FixResult } from '../report/fix-result'
import { collapse } from '../support/text'
import { truncate } from '../support/words'
import { overlaps } from './correction'
import { isEditable } from './editable'
import { knownFalseIn } from './false-lines'
import { leftIn } from './fix'
import type { Reviewed } from './review'

const LONGEST_REASON = 400

/** What a run has tried, on the files as it found them. */
interface Attempts {
  asked: Question[]
  /** Why the edit for a statement was refused. */
  refusals: ReadonlyMap<Statement, string>
  reviewed: Reviewed[]
}

/** Returns every line that is still false. */
export async function leaveForAPerson(start: AuditSession, attempts: Attempts): Promise<FixResult['left']> {
  const invocation = withoutFetching(start.invocation)
  const outcome = await check(invocation)
  if (leftIn(outcome).length === 0) return []

  const session = await openAuditSession(invocation)
  const stillFalse = new Set(knownFalseIn(session, outcome).map(({ statement }) => statement))
  const updates = session.files.flatMap((file) => {
    const original = start.files.find(({ realPath }) => realPath === file.realPath)
    const isTried = original && isEditable(start, original)
    return isTried ? withReasons(file, stillFalse, obstaclesIn(file, original, attempts)) : []
  })
  await save(session, updates)
  return leftIn(updates.length > 0 ? await check(invocation) : outcome)
}

/** The statements that the run asked about or wrote, as the file has them now, each with what stopped its edit if it had one. */
function obstaclesIn(
  file: OpenFile,
  original: OpenFile,
  { asked, refusals, reviewed }: Attempts,
): Map<Statement | undefined, string | undefined> {
  const edits = reviewed.filter((each) => each.file === original)
  const ofAsked = asked
    .flatMap((question) => (question.file === original ? question.statements : []))
    .map((statement) => ({
      subject: subjectsOf(original).of(statement),
      obstacle:
        edits.find(({ passage, dropped }) => dropped !== undefined && overlaps(passage, statement))?.dropped ??
        refusals.get(statement),
    }))
  const ofWritten = edits
    .flatMap(({ dropped, written }) => (dropped === undefined ? written : []))
    .map((subject) => ({ subject, obstacle: 'The edit did not settle this.' }))
  return new Map([...ofAsked, ...ofWritten].map(({ subject, obstacle }) => [subjectsOf(file).find(subject), obstacle]))
}

function withReasons(
  file: OpenFile,
  stillFalse: Set<Statement>,
  obstacles: ReturnType<typeof obstaclesIn>,
): RecordUpdate[] {
  const answered = file.answered.flatMap(({ answer, statements, drift }) => {
    const tried = statements.filter((statement) => stillFalse.has(statement) && obstacles.has(statement))
    if (tried.length === 0 || drift) return []
    const unedited =
      answer.verdict === 'false' ? 'The agent proposed no edit for it.' : 'The agent did not find it false.'
    const reason = tried.map((statement) => obstacles.get(statement)).find(Boolean) ?? unedited
    return [{ answer: { ...answer, left: truncate(collapse(reason), LONGEST_REASON) }, statements }]
  })
  return answered.length > 0 ? [{ file, answered }] : []
}
