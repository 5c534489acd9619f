import { existsSync } from 'node:fs'
import { openRepository } from '../git/repository'
import { isRangeProven } from '../git/shallow'
import { runSettings } from '../settings/resolve'
import { ifPossible, recording, type Failure } from '../support/failure'
import { nearestCheckout, toRepositoryPath } from '../support/paths'
import { resolveBase, wantedBase, type Base, type Trigger } from './base'
import { Deepener } from './deepener'
import { discover } from './discovery'
import type { RunFacts } from './facts'
import { gatherFile } from './gather-file'
import { shallowClone } from './history-obstacles'
import { prepareMeasuring, type Yardstick } from './measure-file'
import { openWorkspace, projectIn, type Invocation, type Project, type Workspace } from './project'
import { WorkTree } from './work-tree'

export interface Gathered {
  facts: RunFacts
  head?: string
  /** Absent where the settings could not be read. */
  workspace?: Workspace
  /** Absent where git could not be read. */
  project?: Project
  base?: Base
  searched: string[]
}

export async function gather(invocation: Invocation, trigger: Trigger): Promise<Gathered> {
  const deepener = new Deepener()
  for (;;) {
    const gathered = await gatherOnce(invocation, trigger, deepener)
    const { project, facts } = gathered
    const needsHistory = facts.files.some((file) => file.obstacles.some(({ code }) => code === 'shallow-clone'))
    if (!project || !needsHistory || !runSettings(project.settings).deepen || deepener.obstacle) return gathered
    await deepener.fetchMore(
      project.repository,
      await wantedBase(project.repository, runSettings(project.settings).base, trigger),
    )
  }
}

async function gatherOnce(invocation: Invocation, trigger: Trigger, deepener: Deepener): Promise<Gathered> {
  const obstacles: Failure[] = []
  const repository = await recording(obstacles, openRepository(invocation.runner, invocation.directory))
  const project = repository && (await recording(obstacles, projectIn(repository, invocation)))
  const head = repository?.head
  const gitIsAtFault = obstacles.some((obstacle) => obstacle.code !== 'invalid-settings')
  const workspace = project ?? (gitIsAtFault ? await recording(obstacles, withoutGit(invocation)) : undefined)
  if (!workspace) return { facts: { files: [], obstacles, uncheckedFiles: [] }, head, searched: [] }

  const baseObstacles: Failure[] = []
  const [discovery, yardstick] = await Promise.all([
    discover(workspace),
    project && recording(baseObstacles, yardstickFor(project, trigger, deepener)),
  ])
  if (yardstick) await prepareMeasuring(yardstick, discovery.files)
  const files = await Promise.all(discovery.files.map((path) => gatherFile(workspace, path, yardstick)))
  // A base matters only to a file that is measured against it, or where the user named one.
  const baseMatters = files.length > 0 || runSettings(workspace.settings).base !== undefined
  obstacles.push(...discovery.obstacles, ...(baseMatters ? baseObstacles : []))
  const facts = { files, obstacles, uncheckedFiles: discovery.uncheckedFiles }
  return { facts, head, workspace, project, base: yardstick?.base, searched: discovery.searched }
}

async function yardstickFor(project: Project, trigger: Trigger, deepener: Deepener): Promise<Yardstick> {
  const { repository } = project
  const settings = runSettings(project.settings)
  const isShallow = repository.shallowCommits.size > 0
  const tooShallow = { project, tooShallow: shallowClone(deepener.obstacle) }
  if (isShallow && (!settings.deepen || deepener.obstacle)) return tooShallow

  const wanted = await wantedBase(repository, settings.base, trigger)
  if (!wanted) return { project }
  const resolving = resolveBase(repository, {
    ...wanted,
    refs: deepener.fetchedBase ? [deepener.fetchedBase] : wanted.refs,
  })
  if (!isShallow) return { project, base: await resolving }

  // Here a missing base, or merge base, may be only a symptom of the missing history.
  const base = await ifPossible(resolving)
  const proofs = base
    ? [base.commit, repository.head ?? base.commit].map((tip) => isRangeProven(repository, base.forkPoint, tip))
    : []
  return base && (await Promise.all(proofs)).every(Boolean) ? { project, base } : tooShallow
}

/** The files on disk still have a shape to check. */
async function withoutGit(invocation: Invocation): Promise<Workspace | undefined> {
  const { directory } = invocation
  if (!existsSync(directory)) return undefined
  const root = nearestCheckout(directory) ?? directory
  return openWorkspace(invocation, new WorkTree(root), toRepositoryPath(root, directory))
}
