import type { Statement } from '../document/language/statements'
import { INDEX } from '../repository/git/blobs'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { earlierVersion } from '../repository/history/versions'
import { askableUnits, openUnits } from './askable'
import type { FileAudit } from './audit'
import { auditedFileOf, subjectsOf, type AuditedFile } from './subjects'

/** How many questions the change's edits to a file leave for the next audit. One that was open before does not count. */
export async function countAddedUnread(
  { fork, repository }: RepositoryHistory,
  file: AuditedFile,
  audit: FileAudit,
): Promise<number> {
  if (fork === undefined) return 0
  const { text } = file.document
  const version = await earlierVersion(repository, { earlier: fork, later: INDEX, path: file.realPath }, text)
  if (version?.text === text) return 0

  const settledIn = (copy: AuditedFile): Set<Statement> =>
    new Set(audit.answeredIn(copy).flatMap(({ statements, drift }) => (drift ? [] : statements)))
  const old = await auditedFileOf(file, version?.text ?? '')
  const [settled, settledBefore] = [settledIn(file), settledIn(old)]
  const wasUnread = (statement: Statement): boolean => {
    const former = subjectsOf(old).find(subjectsOf(file).of(statement))
    return former !== undefined && !settledBefore.has(former)
  }
  return openUnits(askableUnits(file), (statement) => !settled.has(statement) && !wasUnread(statement)).length
}
