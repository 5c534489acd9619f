import { detectFiles } from '../repository/discovery/detection'
import { RepositoryHistory } from '../repository/history/repository-history'
import { fitProfile } from '../repository/discovery/fit-profile'
import { readsLikeStateFile } from '../repository/discovery/likely-state-files'
import { hasStateFileName, isInstructionFile } from '../repository/discovery/places'
import { openProject, settingsFor, type Invocation, type Project } from '../repository/project/project'
import { snapshotOf } from '../repository/snapshot/on-disk'
import { headerDate } from '../document/state/date/ownership'
import { runSettings } from '../settings/resolve'
import type { Options } from '../settings/schema'
import { oncePer, uniqueBy } from '../support/collections'
import { ifPossible } from '../support/failure'
import { hashOf } from '../support/hash'
import { withLineFeeds } from '../support/text'
import { Audit, type FileAudit } from './audit'
import type { ProbeChange } from './probes/prober'
import { readRecords, type ParsedFiles } from './record/read'
import type { RecordUpdate } from './record/update'
import { saveRecords, type Saving } from './record/write'
import { auditedPaths } from './renames'
import { openAuditedFile, type Answered, type AuditedFile } from './subjects'

/** A file that is being audited, with what the record says of it. */
export interface OpenFile extends AuditedFile {
  isState: boolean
  /** A file that is loaded in every session imports it. */
  isImported?: boolean
  audit: FileAudit
  answered: Answered[]
}

type FileName = Pick<OpenFile, 'path' | 'isState' | 'isImported'>

/** The files and the record, as `audit` finds them at one moment. */
export interface AuditSession {
  invocation: Invocation
  project: Project
  audit: Audit
  files: OpenFile[]
}

const parsedDuring: (invocation: Invocation) => ParsedFiles = oncePer((): ParsedFiles => new Map())

/** Opens the files that `check` would read, or `only` these. */
export async function openAuditSession(invocation: Invocation, only?: FileName[]): Promise<AuditSession> {
  const project = await openProject(invocation)
  const history = new RepositoryHistory(project, project.repository.head)
  const audit = new Audit(history, await readRecords(snapshotOf(project.tree), parsedDuring(invocation)))
  return {
    invocation,
    project,
    audit,
    files: await openFiles(audit, invocation, only ?? (await discovered(audit, project))),
  }
}

async function discovered(audit: Audit, project: Project, alsoAudited: string[] = []): Promise<FileName[]> {
  const audited = [...(await auditedPaths(audit.history, audit.records)), ...alsoAudited]
  const { files, instructions, obstacles } = await detectFiles(project, project.repository, audited)
  const obstacle = obstacles.find(({ code }) => code === 'no-such-file')
  if (obstacle) throw obstacle
  const others = new Set(instructions.map(({ path }) => path))
  const imported = new Set(
    instructions.flatMap(({ path, isExtra }) => (isExtra || isInstructionFile(path) ? [] : path)),
  )
  return files.map((path) => ({ path, isState: !others.has(path), isImported: imported.has(path) }))
}

/** The files that a plain `check` reads, whichever were named on this command line. */
export function checkedFiles({ audit, project, files }: AuditSession): Promise<FileName[]> {
  const settings = { ...project.settings, given: withoutPath(project.settings.given) }
  const audited = files.map(({ path }) => path)
  return ifPossible(discovered(audit, { ...project, settings }, audited)).then((names = []) => names)
}

export function withoutPath(given: Options): Options {
  return Object.fromEntries(Object.entries(given).filter(([name]) => name !== 'path'))
}

async function openFiles(audit: Audit, { isUnattended }: Invocation, names: FileName[]): Promise<OpenFile[]> {
  const { project } = audit.history
  const files = names.map(async ({ path, isState, isImported }): Promise<OpenFile[]> => {
    const file = await openAuditedFile(project.tree, path)
    if (!file) return []
    const own = await audit.of(file)
    const isTyped = !isUnattended && project.settings.given.path?.includes(path) === true
    const tracksWork = isState && (await isStateFile(project, file, isTyped))
    return [{ ...file, isState: tracksWork, isImported, audit: own, answered: own.answeredIn(file) }]
  })
  return uniqueBy((await Promise.all(files)).flat(), ({ realPath }) => realPath)
}

/** A file whose name `isTyped` on the command line may be of any kind, such as a README. */
async function isStateFile(project: Project, { path, document }: AuditedFile, isTyped: boolean): Promise<boolean> {
  const { repository, settings, tree } = project
  const file = await tree.read(path)
  const { profile } = settingsFor(settings, path, file, await fitProfile(repository, path, file))
  if (profile !== 'freeform' || !isTyped) return profile !== 'instructions'
  const isConfigured = runSettings({ ...settings, given: {} }).paths.includes(path)
  const isDated = headerDate(document, false) !== undefined
  return isConfigured || isDated || hasStateFileName(path) || readsLikeStateFile(snapshotOf(tree), path)
}

export function save(session: AuditSession, updates: RecordUpdate[], alongside?: Saving['alongside']): Promise<void> {
  const allFiles = async (): Promise<AuditedFile[]> => {
    const { tree } = session.project
    const checked = (await checkedFiles(session)).map(({ path }) => path)
    const notYetAdded = [...(await tree.untracked())].filter((path) => isInstructionFile(path))
    const opening = [...checked, ...notYetAdded].map((path) => ifPossible(openAuditedFile(tree, path)))
    return (await Promise.all(opening)).filter((file) => file !== undefined)
  }
  return saveRecords(session.audit.history, { updates, allFiles, alongside, parsed: parsedDuring(session.invocation) })
}

/** Stands for a file's text, on whose lines a prompt's answers count. */
export function versionOf({ realPath, document }: AuditedFile): string {
  return hashOf(`${realPath}\0${withLineFeeds(document.text)}`, 8)
}

/** The answer's probes that have changed. One that cannot be rerun here stands. */
export async function probeChangesOf(
  { audit }: AuditSession,
  file: OpenFile,
  { answer }: Answered,
): Promise<ProbeChange[]> {
  return (await ifPossible(file.audit.probeChanges(answer, audit.history.snapshots.workTree))) ?? []
}
