import { posix } from 'node:path'
import { freshSnapshotOf } from '../../repository/snapshot/on-disk'
import { RECORD_PATH, STORE_PATH } from '../../settings/config'
import { withLock, type FileIntent } from '../../write/executor'
import { Audit } from '../audit'
import type { RepositoryHistory } from '../../repository/history/repository-history'
import { openAuditedFile, type AuditedFile } from '../subjects'
import { isVersion1, readRecords } from './read'
import type { DocumentRecord } from './record'
import { updatedRecord, type RecordUpdate } from './update'
import { fileFor, serialise } from './version-2'

const ATTRIBUTES_PATH = `${STORE_PATH}/.gitattributes`
const GENERATED = `${posix.basename(RECORD_PATH)}/** linguist-generated=true`

export interface Saving {
  updates: RecordUpdate[]
  /** Every file that is checked. It is asked for only where a false statement may have moved to one of them. */
  allFiles: () => Promise<AuditedFile[]>
  /** Written together with the record, or not at all. */
  alongside?: FileIntent[]
}

/** The record is read again under the lock, so that two audits at once keep each other's answers. */
export async function saveRecords(history: RepositoryHistory, { alongside = [], ...saving }: Saving): Promise<void> {
  if (saving.updates.length === 0 && alongside.length === 0) return
  const { tree } = history.project
  await withLock(tree.root, RECORD_PATH, async (commit) => {
    const audit = new Audit(history, await readRecords(freshSnapshotOf(tree)))
    const attributes = (await tree.tryReadLocalText(ATTRIBUTES_PATH)) ?? ''
    const marking: FileIntent[] = attributes.includes(GENERATED)
      ? []
      : [{ kind: 'replace', path: ATTRIBUTES_PATH, content: `${attributes.replace(/[^\n]$/, '$&\n')}${GENERATED}\n` }]
    commit([...marking, ...alongside, ...(await intentsFor(audit, saving))])
  })
}

async function intentsFor(audit: Audit, { updates, allFiles }: Saving): Promise<FileIntent[]> {
  const byPath = new Map(updates.map((update) => [update.file.realPath, update]))
  const include = (file: AuditedFile): unknown =>
    byPath.has(file.realPath) || byPath.set(file.realPath, { file, answered: [] })

  const outdated = audit.records.filter(({ sources }) => sources.some(isVersion1))
  for (const { path } of outdated) {
    const file = await openAuditedFile(audit.history.project.tree, path).catch(() => undefined)
    if (file) include(file)
  }
  // A write may prune a `false` whose statement has left the file. If it went to another, that one's record takes it first.
  const lostFalse = await Promise.all([...byPath.values()].map(({ file }) => hasLostFalse(audit, file)))
  for (const file of lostFalse.includes(true) ? await allFiles() : []) {
    if ((await audit.of(file)).answeredIn(file).some(({ drift }) => drift === 'moved')) include(file)
  }

  const written = new Map<string, string>()
  const absorbed = new Set<DocumentRecord>()
  for (const update of byPath.values()) {
    const { records, answeredIn } = await audit.of(update.file)
    const old = {
      entries: records.flatMap(({ entries }) => entries),
      answers: records.flatMap(({ answers }) => answers),
    }
    written.set(fileFor(update.file.realPath), serialise(updatedRecord(old, answeredIn(update.file), update)))
    for (const record of records) absorbed.add(record)
  }
  // A document that is gone keeps its answers, since another branch may still have it.
  for (const record of outdated) if (!absorbed.has(record)) written.set(fileFor(record.path), serialise(record))

  const obsolete = [...new Set([...absorbed, ...outdated])].flatMap(({ sources }) => sources)
  return [
    ...[...written].map(([path, content]): FileIntent => ({ kind: 'replace', path, content })),
    ...obsolete.filter((path) => !written.has(path)).map((path): FileIntent => ({ kind: 'remove', path })),
  ]
}

async function hasLostFalse(audit: Audit, file: AuditedFile): Promise<boolean> {
  const { records, answeredIn } = await audit.of(file)
  const bound = new Set(answeredIn(file).map(({ answer }) => answer))
  return records.some(({ answers }) => answers.some((answer) => answer.verdict === 'false' && !bound.has(answer)))
}
