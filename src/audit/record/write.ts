import { posix } from 'node:path'
import type { RepositoryHistory } from '../../repository/history/repository-history'
import { freshSnapshotOf } from '../../repository/snapshot/on-disk'
import { RECORD_PATH, STORE_PATH } from '../../settings/config'
import { uniqueBy } from '../../support/collections'
import { ifPossible } from '../../support/failure'
import { withLock, type FileIntent } from '../../write/executor'
import { Audit, type FileAudit } from '../audit'
import { whyNotRecordable } from '../recordable'
import { openAuditedFile, type AuditedFile } from '../subjects'
import { isVersion1, readRecords, type ParsedFiles } from './read'
import type { Answer, DocumentRecord } from './record'
import { updatedRecord, type RecordUpdate } from './update'
import { fileFor, serialise } from './version-2'

const ATTRIBUTES_PATH = `${STORE_PATH}/.gitattributes`
const GENERATED = `${posix.basename(RECORD_PATH)}/** linguist-generated=true`

export interface Saving {
  updates: RecordUpdate[]
  /** Every file that is checked. It is asked for only where a false statement may have moved to one of them. Without it, no `false` is pruned. */
  allFiles?: () => Promise<AuditedFile[]>
  /** Written together with the record, or not at all. */
  alongside?: FileIntent[]
  parsed?: ParsedFiles
}

/** The record is read again under the lock, so that two audits at once keep each other's answers. */
export async function saveRecords(history: RepositoryHistory, { alongside = [], ...saving }: Saving): Promise<void> {
  if (saving.updates.length === 0 && alongside.length === 0) return
  const { tree } = history.project
  await withLock(tree.root, RECORD_PATH, async (commit) => {
    const audit = new Audit(history, await readRecords(freshSnapshotOf(tree), saving.parsed))
    const attributes = (await tree.tryReadLocalText(ATTRIBUTES_PATH)) ?? ''
    const marking: FileIntent[] = attributes.includes(GENERATED)
      ? []
      : [{ kind: 'replace', path: ATTRIBUTES_PATH, content: `${attributes.replace(/[^\n]$/, '$&\n')}${GENERATED}\n` }]
    commit([...marking, ...alongside, ...(await intentsFor(audit, saving))])
  })
}

async function intentsFor(audit: Audit, saving: Saving): Promise<FileIntent[]> {
  const outdated = audit.records.filter(({ sources }) => sources.some(isVersion1))
  const { updates, held } = await withFurtherFiles(audit, saving, outdated)

  const written = new Map<string, string>()
  const absorbed = new Set<DocumentRecord>()
  for (const update of updates) {
    const own = await audit.of(update.file)
    // Version 1 listed no unanswered statements, so its successor starts afresh.
    const entries = own.records.flatMap((record) => (record.sources.every(isVersion1) ? [] : record.entries))
    const old = { entries, standing: own.answeredIn(update.file), lapsed: lapsedAnswers(own, update.file), held }
    written.set(fileFor(update.file.realPath), serialise(updatedRecord(old, update)))
    for (const record of own.records) absorbed.add(record)
  }
  // A document that is gone keeps its answers, since another branch may still have it.
  for (const record of outdated) if (!absorbed.has(record)) written.set(fileFor(record.path), serialise(record))

  const obsolete = [...new Set([...absorbed, ...outdated])].flatMap(({ sources }) => sources)
  return [
    ...[...written].map(([path, content]): FileIntent => ({ kind: 'replace', path, content })),
    ...obsolete.filter((path) => !written.has(path)).map((path): FileIntent => ({ kind: 'remove', path })),
  ]
}

/**
 * Adds the files whose record is outdated, and those that a false statement has moved to, since its old record may now
 * prune it. `held` are the verdicts that no other record takes yet.
 */
async function withFurtherFiles(
  audit: Audit,
  { updates, allFiles }: Saving,
  outdated: DocumentRecord[],
): Promise<{ updates: RecordUpdate[]; held: Set<Answer> }> {
  const { tree } = audit.history.project
  const due: RecordUpdate[] = []
  const include = async (file: AuditedFile, update: RecordUpdate = { file, answered: [] }): Promise<boolean> => {
    const isRecordable = !(await whyNotRecordable(tree, file))
    if (isRecordable) due.push(update)
    return isRecordable
  }
  for (const update of updates) await include(update.file, update)
  for (const { path } of outdated) {
    const file = await ifPossible(openAuditedFile(tree, path))
    if (file) await include(file)
  }

  const lapsed = await Promise.all(due.map(async ({ file }) => lapsedAnswers(await audit.of(file), file)))
  const lapsedFalse = lapsed.flat().filter(({ verdict }) => verdict === 'false')
  const held = new Set(allFiles ? [] : lapsedFalse)
  for (const file of allFiles && lapsedFalse.length > 0 ? await allFiles() : []) {
    const arrived = (await audit.of(file)).answeredIn(file).filter(({ answer }) => lapsedFalse.includes(answer))
    if (arrived.length > 0 && !(await include(file))) for (const { answer } of arrived) held.add(answer)
  }
  return { updates: uniqueBy(due, ({ file }) => file.realPath), held }
}

function lapsedAnswers({ records, answeredIn }: FileAudit, file: AuditedFile): Answer[] {
  const standing = new Set(answeredIn(file).map(({ answer }) => answer))
  return records.flatMap(({ answers }) => answers).filter((answer) => !standing.has(answer))
}
