import { changesBetween, WORK_TREE } from '../git/changes'
import { blobIdsOf } from '../git/files'
import type { Project } from './project'

/** The commit that is checked out, and the blob id of each file that differs from it. A deleted file has none. */
export interface WorkState {
  head?: string
  files: Record<string, string>
}

/** Compares content and not timestamps, so a file that was only touched is unchanged. */
export async function workStateOf({ tree, repository: { git, head } }: Project): Promise<WorkState> {
  const [changes, untracked] = await Promise.all([
    head === undefined ? [] : changesBetween(git, head, WORK_TREE),
    tree.untracked(),
  ])
  const committed = new Map(changes.map(({ path, oldId }) => [path, oldId]))
  const paths = [...(head === undefined ? tree.tracked.keys() : committed.keys()), ...untracked]
  const onDisk = paths.filter((path) => tree.isRegularFile(path))
  const ids = onDisk.length > 0 ? await blobIdsOf(git, onDisk) : []
  const files = new Map([
    ...paths.map((path) => [path, ''] as const),
    ...onDisk.map((path, index) => [path, ids[index] ?? ''] as const),
  ])
  return { head, files: Object.fromEntries([...files].filter(([path, id]) => id !== committed.get(path))) }
}

export function changedBetween(before: WorkState, after: WorkState): string[] {
  const paths = new Set([...Object.keys(before.files), ...Object.keys(after.files)])
  return [
    ...(before.head === after.head ? [] : ['HEAD']),
    ...[...paths].filter((path) => before.files[path] !== after.files[path]),
  ]
}
