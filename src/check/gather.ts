import type { Audit } from '../audit/audit'
import { resolveCommit } from '../git/refs'
import { openRepository } from '../git/repository'
import { isRangeProven } from '../git/shallow'
import { MainLine } from '../history/main-line'
import { Past } from '../history/past'
import { newerUpstream } from '../history/upstream'
import { resolveBase, wantedBase, type Base, type Trigger } from '../project/base'
import { Deepener } from '../project/deepener'
import { detectFiles } from '../project/detection'
import { shallowClone } from '../project/obstacles'
import { openWithoutGit, projectIn, type Invocation, type Project, type Workspace } from '../project/project'
import type { RunFacts } from '../rules/facts'
import { RECORD_PATH } from '../settings/config'
import { runSettings } from '../settings/resolve'
import type { VerbFlags } from '../state/advice'
import { utcDay } from '../support/calendar'
import { collectFailure, ifPossible, type Failure } from '../support/failure'
import { typedFrom } from '../support/paths'
import { gatherFile, type BasedProject, type GatheredFile } from './gather-file'
import { removedStateFiles } from './removed-files'

export interface Gathered {
  facts: Omit<RunFacts, 'files'> & { files: GatheredFile[] }
  head?: string
  /** Absent where the settings could not be read. */
  workspace?: Workspace
  /** Absent where git could not be read. */
  project?: Project
  base?: Base
  /** Absent where there is no record. */
  audit?: Audit
  searched: string[]
  /** For a checked file, those that were passed over for having the same text. */
  copies?: Map<string, string[]>
  /** What discovery has to say. */
  notes?: string[]
}

export async function gather(invocation: Invocation, trigger: Trigger): Promise<Gathered> {
  const deepener = new Deepener()
  for (;;) {
    const gathered = await gatherOnce(invocation, trigger, deepener)
    const { project, facts } = gathered
    const needsHistory = facts.files.some((file) =>
      [...file.obstacles, ...(file.excused ?? [])].some(({ code }) => code === 'shallow-clone'),
    )
    if (!project || !needsHistory || !runSettings(project.settings).deepen || deepener.obstacle) return gathered
    await deepener.fetchMore(
      project.repository,
      await wantedBase(project.repository, runSettings(project.settings).base, trigger),
    )
  }
}

async function gatherOnce(invocation: Invocation, trigger: Trigger, deepener: Deepener): Promise<Gathered> {
  const obstacles: Failure[] = []
  const repository = await collectFailure(obstacles, openRepository(invocation, invocation.directory))
  const project = repository && (await collectFailure(obstacles, projectIn(repository, invocation)))
  const head = repository?.head
  const gitIsAtFault = obstacles.some((obstacle) => obstacle.code !== 'invalid-settings')
  const workspace = project ?? (gitIsAtFault ? await collectFailure(obstacles, openWithoutGit(invocation)) : undefined)
  if (!workspace) return { facts: { files: [], obstacles, uncheckedFiles: [] }, head, searched: [] }

  const hasRecord = project?.tree.isFolder(RECORD_PATH)
  const answers = hasRecord
    ? await collectFailure(obstacles, (await import('../audit/record')).readRecord(workspace.tree))
    : undefined
  const audited =
    project && answers && (await (await import('../audit/renames')).auditedPaths(new Past(project, head), answers))
  const baseObstacles: Failure[] = []
  const [discovery, found] = await Promise.all([
    detectFiles(workspace, project?.repository, audited),
    project && collectFailure(baseObstacles, findBase(project, trigger, deepener)),
  ])
  const tip = found?.base?.commit ?? head
  const past = project && new Past(project, found?.base?.forkPoint ?? head)
  const audit = past && answers && new (await import('../audit/audit')).Audit(past, answers)
  const based = project &&
    past &&
    found && { ...project, ...found, past, audit, mainLine: new MainLine(project.repository, tip) }
  project?.repository.prepareFor(discovery.files.map((path) => project.tree.realPathOf(path)))
  const prefix = repository?.prefix ?? ''
  const flagsFor = (path: string): VerbFlags => {
    const { given } = workspace.settings
    const isObvious =
      path === 'STATE.md' && discovery.files.length - discovery.instructions.length === 1 && given.path === undefined
    return {
      path: isObvious ? undefined : typedFrom(prefix, path),
      profile: given.profile,
      isDetecting: given.detect,
      maxShipped: given['max-shipped'],
      today: utcDay(workspace.now),
    }
  }
  const instructions = new Map(discovery.instructions.map(({ path, isExtra }) => [path, isExtra]))
  const [gatheredFiles, upstream, removedFiles] = await Promise.all([
    Promise.all(
      discovery.files.map((path) =>
        gatherFile(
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
    ),
    project && ifPossible(newerUpstream(project, discovery.files)),
    based?.base && ifPossible(removedStateFiles(based, based.base, discovery.files)),
  ])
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
  const facts = { files, obstacles, uncheckedFiles: discovery.uncheckedFiles, removedFiles, prefix }
  return {
    facts,
    head,
    workspace,
    project,
    audit,
    base: found?.base,
    searched: discovery.searched,
    copies: new Map(discovery.instructions.map(({ path, copies = [] }) => [path, copies])),
    notes: discovery.notes,
  }
}

async function findBase(
  project: Project,
  trigger: Trigger,
  deepener: Deepener,
): Promise<Pick<BasedProject, 'base' | 'tooShallow'>> {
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
