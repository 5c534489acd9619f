// A correction that someone has turned down is not proposed again, in any wording, until its line or its evidence changes.
import type { AuditSession } from '../../audit/session'
import { subjectsOf } from '../../audit/subjects'
import type { IsDeclined } from '../editable'
import { isStillOpen } from './carried-edits'
import type { ProposedEdit } from './change-set'

export async function declinedBy(session: AuditSession, edits: ProposedEdit[]): Promise<IsDeclined> {
  const standing: ProposedEdit[] = []
  for (const edit of edits) {
    const file = session.files.find(({ path }) => path === edit.path)
    if (file && (await isStillOpen(session, file, edit))) standing.push(edit)
  }
  return (file, statement, newNames = []) => {
    const { id } = subjectsOf(file).of(statement)
    const own = standing.filter(({ path, statements }) => path === file.path && statements.includes(id))
    // The evidence for a certain edit is the name that it would write.
    return own.length > 0 && newNames.every((name) => own.some(({ why, to }) => why !== undefined || to === name))
  }
}
