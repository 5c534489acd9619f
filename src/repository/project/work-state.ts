import { planningFolder } from '../../document/gsd/layout'
import { changesBetween, WORK_TREE } from '../git/changes'
import { blobIdsOf, ignoredFiles } from '../git/files'
import type { Project } from './project'

/** The commit that is checked out, and the blob id of each file that differs from it. A deleted file has none. */
export interface WorkState {
  head?: string
  files: Record<string, string>
}

/** Compares content and not timestamps, so a file that was only touched is unchanged. */
export async function workStateOf(project: Project): Promise<WorkState> {
  const { tree, repository } = project
  const { git, head } = repository
  const [changes, untracked, plans] = await Promise.all([
    head === undefined ? [] : changesBetween(git, head, WORK_TREE),
    tree.untracked(),
    ignoredPlans(project),
  ])
  const committed = new Map(changes.map(({ path, oldId }) => [path, oldId]))
  const paths = [...(head === undefined ? tree.tracked.keys() : committed.keys()), ...untracked, ...plans]
  const onDisk = paths.filter((path) => tree.isRegularFile(path))
  const ids = onDisk.length > 0 ? await blobIdsOf(git, onDisk) : []
  const files = new Map([
    ...paths.map((path) => [path, ''] as const),
    ...onDisk.map((path, index) => [path, ids[index] ?? ''] as const),
  ])
  return { head, files: Object.fromEntries([...files].filter(([path, id]) => id !== committed.get(path))) }
}

/** A GSD project may keep its plans out of git, and its state file is checked against them all the same. */
async function ignoredPlans({ tree, repository }: Project): Promise<string[]> {
  const folders = new Set((await tree.ignored()).flatMap((entry) => planningFolder(entry.replace(/\/$/, '')) ?? []))
  return folders.size > 0 ? ignoredFiles(repository.git, [...folders]) : []
}

export function changedBetween(before: WorkState, after: WorkState): string[] {
  const paths = new Set([...Object.keys(before.files), ...Object.keys(after.files)])
  return [
    ...(before.head === after.head ? [] : ['HEAD']),
    ...[...paths].filter((path) => before.files[path] !== after.files[path]),
  ]
}
