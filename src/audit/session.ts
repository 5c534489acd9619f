import { RepositoryHistory } from '../repository/history/repository-history'
import { statementsOf } from '../document/language/statements'
import { parseDocument } from '../document/markdown/document'
import { detectFiles } from '../repository/discovery/detection'
import { openProject, type Invocation, type Project } from '../repository/project/project'
import { uniqueBy } from '../support/collections'
import { ifPossible } from '../support/failure'
import { hashOf, withLineFeeds } from '../support/text'
import { Audit, type FileAudit } from './audit'
import type { ProbeChange } from './prober'
import { readRecord } from './record'
import { auditedPaths } from './renames'
import type { Answered, AuditedFile } from './subjects'

/** A file that is being audited, with what the record says of it. */
export interface OpenFile extends AuditedFile {
  audit: FileAudit
  answered: Answered[]
}

/** The files and the record, as `audit` finds them at one moment. */
export interface AuditSession {
  project: Project
  audit: Audit
  files: OpenFile[]
}

export async function openAuditSession(invocation: Invocation): Promise<AuditSession> {
  const project = await openProject(invocation)
  const audit = new Audit(new RepositoryHistory(project, project.repository.head), await readRecord(project.tree))
  const { files: paths, obstacles } = await detectFiles(
    project,
    project.repository,
    await auditedPaths(audit.history, audit.answers),
  )
  const obstacle = obstacles.find(({ code }) => code === 'no-such-file')
  if (obstacle) throw obstacle

  const files = await Promise.all(paths.map((path) => openFile(audit, path)))
  return { project, audit, files: uniqueBy(files.flat(), ({ realPath }) => realPath) }
}

async function openFile(audit: Audit, path: string): Promise<OpenFile[]> {
  const source = await audit.history.project.tree.read(path)
  if (!source) return []
  const document = await parseDocument(source.text, path)
  const file = { path, realPath: source.realPath, document, statements: statementsOf(document) }
  const own = await audit.of(file)
  return [{ ...file, audit: own, answered: own.answeredIn(file) }]
}

/** Stands for a file's text, on whose lines an order's answers count. */
export function versionOf({ realPath, document }: AuditedFile): string {
  return hashOf(`${realPath}\0${withLineFeeds(document.text)}`, 8)
}

/** An answer whose probes have changed. One that cannot be rerun here stands. */
export async function probeChangesOf(
  { audit }: AuditSession,
  file: OpenFile,
  { answer }: Answered,
): Promise<ProbeChange[]> {
  return (await ifPossible(file.audit.probeChanges(answer, audit.history.snapshots.workTree))) ?? []
}
