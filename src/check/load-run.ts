import type { Audit } from '../audit/audit'
import { resolveCommit } from '../repository/git/refs'
import { openRepository } from '../repository/git/repository'
import { isRangeProven } from '../repository/git/shallow'
import { MainLine } from '../repository/history/main-line'
import { RepositoryHistory } from '../repository/history/repository-history'
import { newerUpstream } from '../repository/history/age/upstream'
import { resolveBase, wantedBase, type Base, type Trigger } from '../repository/project/base'
import { Deepener } from '../repository/project/deepener'
import { detectFiles, type Detection } from '../repository/discovery/detection'
import { shallowClone } from '../repository/project/obstacles'
import { openWithoutGit, projectIn, type Invocation, type Project, type Workspace } from '../repository/project/project'
import { snapshotOf } from '../repository/snapshot/on-disk'
import type { RunFacts } from '../rules/facts'
import { RECORD_PATH } from '../settings/config'
import { runSettings } from '../settings/resolve'
import type { VerbFlags } from '../document/state/advice'
import { mapInGroups } from '../support/batch'
import { utcDay } from '../support/calendar'
import { collectFailure, ifPossible, type Failure } from '../support/failure'
import { typedFrom } from '../support/paths'
import { loadFile, type MeasuredProject, type RunFile } from './load-file'
import { findLoadingProblems } from './loading-problems'
import { hasNotedReads, noteReads, touchedForms } from './noted-reads'
import { removedStateFiles } from './removed-files'

/** The facts that the rules judge, and what they were read from. */
export interface Run extends RunFacts {
  files: RunFile[]
  head?: string
  /** Absent where the settings could not be read. */
  workspace?: Workspace
  /** Absent where git could not be read. */
  project?: Project
  history?: RepositoryHistory
  base?: Base
  /** Absent where there is no record. */
  audit?: Audit
  searched: string[]
  /** For a checked file, those that were passed over for having the same text. */
  copies?: Map<string, string[]>
  leftOut?: Detection['leftOut']
  /** What discovery has to say. */
  notes?: string[]
}

/** Which work is under review, and how much is wanted to be known of it. */
export interface RunScope {
  /** In place of the fork point and the base's tip: the commit from which the work started, and any others that lack it. */
  since?: string[]
  /** Only the introduced findings are wanted. Other findings and whole files may be left out, and `coverage` may be too low. */
  isNarrowed?: boolean
  /** Notes in the cache what each file's claims read, which speeds up a narrowed check of the work that follows. */
  notesReads?: boolean
}

// Files that are checked together share their searches. But each pending claim holds memory, which slows garbage collection.
const FILES_AT_ONCE = 200

/** In a shallow clone with `deepen`, it fetches more history and starts again until there is enough. */
export async function loadRun(invocation: Invocation, trigger: Trigger, scope: RunScope = {}): Promise<Run> {
  const deepener = new Deepener()
  for (;;) {
    const run = await loadOnce(invocation, trigger, deepener, scope)
    const { project, files } = run
    const needsHistory = files.some((file) =>
      [...file.obstacles, ...(file.excused ?? [])].some(({ code }) => code === 'shallow-clone'),
    )
    if (!project || !needsHistory || !runSettings(project.settings).deepen || deepener.obstacle) return run
    await deepener.fetchMore(
      project.repository,
      await wantedBase(project.repository, runSettings(project.settings).base, trigger),
    )
  }
}

async function loadOnce(invocation: Invocation, trigger: Trigger, deepener: Deepener, scope: RunScope): Promise<Run> {
  const obstacles: Failure[] = []
  const repository = await collectFailure(obstacles, openRepository(invocation, invocation.directory))
  const project = repository && (await collectFailure(obstacles, projectIn(repository, invocation)))
  const head = repository?.head
  const gitIsAtFault = obstacles.some((obstacle) => obstacle.code !== 'invalid-settings')
  const workspace = project ?? (gitIsAtFault ? await collectFailure(obstacles, openWithoutGit(invocation)) : undefined)
  if (!workspace) return { files: [], obstacles, uncheckedFiles: [], head, searched: [] }

  const hasRecord = project?.tree.isFolder(RECORD_PATH)
  const answers = hasRecord
    ? await collectFailure(obstacles, (await import('../audit/record/read')).readRecords(snapshotOf(workspace.tree)))
    : undefined
  const audited =
    project &&
    answers &&
    (await (await import('../audit/renames')).auditedPaths(new RepositoryHistory(project, head), answers))
  const baseObstacles: Failure[] = []
  const [discovery, found] = await Promise.all([
    detectFiles(workspace, project?.repository, audited),
    project && collectFailure(baseObstacles, findBase(project, trigger, deepener)),
  ])
  const tip = found?.base?.commit ?? head
  const [fork, ...others] = scope.since?.length ? scope.since : [found?.base?.forkPoint ?? head, found?.base?.commit]
  const history = project && new RepositoryHistory(project, fork, ...others)
  const audit = history && answers && new (await import('../audit/audit')).Audit(history, answers)
  const touched = history && scope.isNarrowed ? await ifPossible(touchedForms({ history, audit })) : undefined
  const based = project &&
    history &&
    found && {
      ...project,
      ...found,
      history,
      audit,
      isNarrowed: scope.isNarrowed,
      touched,
      notesReads: scope.notesReads && !hasNotedReads({ history, audit }),
      mainLine: new MainLine(project.repository, tip),
    }
  const paths = discovery.files.filter((path) => touched?.get(path)?.length !== 0)
  project?.repository.touches.prepareFor(paths.map((path) => project.tree.realPathOf(path)))
  const prefix = repository?.prefix ?? ''
  const flagsFor = (path: string): VerbFlags => {
    const { given } = workspace.settings
    const isObvious =
      path === 'STATE.md' && discovery.files.length - discovery.instructions.length === 1 && given.path === undefined
    return {
      typedPath: typedFrom(prefix, path),
      path: isObvious ? undefined : typedFrom(prefix, path),
      profile: given.profile,
      isDetecting: given.detect,
      maxShipped: given['max-shipped'],
      today: utcDay(workspace.now),
    }
  }
  const instructions = new Map(discovery.instructions.map(({ path, isExtra }) => [path, isExtra]))
  const [gatheredFiles, upstream, removedFiles, loading] = await Promise.all([
    mapInGroups(paths, FILES_AT_ONCE, (path) =>
      loadFile(
        workspace,
        {
          path,
          flags: flagsFor(path),
          fitted: instructions.has(path) ? 'instructions' : undefined,
          isExtra: instructions.get(path),
        },
        based,
      ),
    ),
    project && ifPossible(newerUpstream(project, paths)),
    based?.base && ifPossible(removedStateFiles(based.history, based.base, discovery.files)),
    history && findLoadingProblems(history, discovery),
  ])
  if (based?.notesReads) await ifPossible(noteReads(based, gatheredFiles))
  const files = gatheredFiles.map((file) =>
    upstream?.paths.includes(file.path) ? { ...file, newerOn: upstream.name } : file,
  )
  // A base matters only to a file that is measured against it, or where the user named one.
  const baseMatters = files.length > 0 || runSettings(workspace.settings).base !== undefined
  // A file that may point at a state file is often checked itself, and then says for itself that it cannot be read.
  const said = new Set(files.flatMap((file) => file.obstacles.map(({ message }) => message)))
  obstacles.push(
    ...discovery.obstacles.filter(({ message }) => !said.has(message)),
    ...(baseMatters ? baseObstacles : []),
  )
  return {
    files,
    obstacles,
    uncheckedFiles: discovery.uncheckedFiles,
    removedFiles,
    loading,
    prefix,
    history,
    head,
    workspace,
    project,
    audit,
    base: found?.base,
    searched: discovery.searched,
    copies: new Map(discovery.instructions.map(({ path, copies = [] }) => [path, copies])),
    leftOut: discovery.leftOut,
    notes: [...discovery.notes, ...(loading?.notes ?? [])],
  }
}

async function findBase(
  project: Project,
  trigger: Trigger,
  deepener: Deepener,
): Promise<Pick<MeasuredProject, 'base' | 'tooShallow'>> {
  const { repository } = project
  const { isShallow } = repository
  const settings = runSettings(project.settings)
  const tooShallow = { tooShallow: shallowClone(deepener.obstacle) }
  const wanted = await wantedBase(repository, settings.base, trigger)
  if (isShallow && (!settings.deepen || deepener.obstacle)) {
    // A pull request's checkout is a merge into its base. With both in the clone, blame needs nothing older.
    const parent = wanted && (await resolveCommit(repository.git, 'HEAD^'))
    return wanted && parent && wanted.refs[0] === parent
      ? { ...tooShallow, base: await resolveBase(repository, wanted) }
      : tooShallow
  }
  if (!wanted) return {}
  const resolving = resolveBase(repository, {
    ...wanted,
    refs: deepener.fetchedBase ? [deepener.fetchedBase] : wanted.refs,
  })
  if (!isShallow) return { base: await resolving }

  // Here a missing base, or merge base, may be only a symptom of the missing history.
  const base = await ifPossible(resolving)
  const proofs = base
    ? [base.commit, repository.head ?? base.commit].map((tip) => isRangeProven(repository, base.forkPoint, tip))
    : []
  return base && (await Promise.all(proofs)).every(Boolean) ? { base } : tooShallow
}
