import { INDEX } from './blobs'
import type { Git } from './git'

export interface FileChange {
  path: string
  /** Git's letter: `A` added, `D` deleted, `M` modified, and so on. */
  status: string
  oldMode: string
  oldId: string
  newId: string
  /** The new path, where the status is `R`. */
  renamedTo?: string
}

/** The revision that stands for the tracked files as they are on disk. */
export const WORK_TREE = ':work-tree'

export const RAW = ['-z', '--raw', '--no-abbrev', '--no-renames']
const CHANGE = /:(\d+) \d+ (\w+) (\w+) (?:R\d+\0([^\0]*)\0([^\0]*)|(\w+)\0([^\0]*))\0/g

/** What differs between a commit and a later one, the index or the work tree. It compares ids only, so it fetches nothing. */
export async function changesBetween(
  git: Git,
  from: string,
  to: string,
  scope: readonly string[] = [],
): Promise<FileChange[]> {
  const comparison =
    to === INDEX
      ? ['diff-index', '--cached', ...RAW, from]
      : to === WORK_TREE
        ? ['diff-index', ...RAW, from]
        : ['diff-tree', '-r', ...RAW, from, to]
  return parseChanges(await git.text([...comparison, '--', ...scope]))
}

export function parseChanges(output: string): FileChange[] {
  return [...output.matchAll(CHANGE)].map(
    ([, oldMode = '', oldId = '', newId = '', renamedFrom = '', renamedTo, status = 'R', path = renamedFrom]) => ({
      path,
      status,
      oldMode,
      oldId,
      newId,
      renamedTo,
    }),
  )
}

/** The paths in which each commit differs from all its parents, from one process and without any blob. */
export async function pathsChangedBy(git: Git, commits: readonly string[]): Promise<Map<string, string[]>> {
  const changed = new Map<string, string[]>(commits.map((commit) => [commit, []]))
  if (commits.length === 0) return changed
  const args = ['diff-tree', '--stdin', '-r', '-c', '--root', ...RAW]
  const output = await git.text(args, { input: `${commits.join('\n')}\n` })
  let current: string[] | undefined
  for (const [, path, commit = ''] of output.matchAll(/:[^\0]*\0([^\0]*)\0|([0-9a-f]+)\0/g)) {
    if (path === undefined) current = changed.get(commit)
    else current?.push(path)
  }
  return changed
}
