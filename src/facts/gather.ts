import { existsSync } from 'node:fs'
import { runSettings } from '../settings/resolve'
import { Failure } from '../support/failure'
import { nearestCheckout, toRepositoryPath } from '../support/paths'
import { resolveBase, wantedBase, type Trigger } from './base'
import { discover } from './discovery'
import type { RunFacts } from './facts'
import { gatherFile, recording, type Yardstick } from './gather-file'
import { openProject, openWorkspace, type Invocation, type Project, type Workspace } from './project'
import { WorkTree } from './work-tree'

export interface Gathered {
  facts: RunFacts
  /** Absent where the settings could not be read. */
  workspace?: Workspace
  project?: Project
  base?: Yardstick['base']
  searched: string[]
}

export async function gather(invocation: Invocation, trigger: Trigger): Promise<Gathered> {
  const obstacles: Failure[] = []
  const project = await recording(obstacles, openProject(invocation))
  const gitIsAtFault = obstacles.some((obstacle) => obstacle.code !== 'invalid-settings')
  const workspace = project ?? (gitIsAtFault ? await recording(obstacles, withoutGit(invocation)) : undefined)
  if (!workspace) return { facts: { files: [], obstacles, uncheckedFiles: [] }, searched: [] }

  const baseObstacles: Failure[] = []
  const [discovery, yardstick] = await Promise.all([
    discover(workspace),
    project && recording(baseObstacles, yardstickFor(project, trigger)),
  ])
  const files = await Promise.all(discovery.files.map((path) => gatherFile(workspace, path, yardstick)))
  // A base matters only to a file that is measured against it, or where the user named one.
  const baseMatters = files.length > 0 || runSettings(workspace.settings).base !== undefined
  obstacles.push(...discovery.obstacles, ...(baseMatters ? baseObstacles : []))
  const facts = { files, obstacles, uncheckedFiles: discovery.uncheckedFiles }
  return { facts, workspace, project, base: yardstick?.base, searched: discovery.searched }
}

async function yardstickFor(project: Project, trigger: Trigger): Promise<Yardstick> {
  const { repository, settings } = project
  // In a shallow clone a missing base is only a symptom, and each file reports the cause.
  if (repository.shallowCommits.size > 0) return { project }
  const wanted = await wantedBase(repository, runSettings(settings).base, trigger)
  return { project, base: wanted && (await resolveBase(repository, wanted)) }
}

/** The files on disk still have a shape to check. */
async function withoutGit(invocation: Invocation): Promise<Workspace | undefined> {
  const { directory } = invocation
  if (!existsSync(directory)) return undefined
  const root = nearestCheckout(directory) ?? directory
  return openWorkspace(invocation, new WorkTree(root), toRepositoryPath(root, directory))
}
