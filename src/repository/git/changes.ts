import { INDEX } from './blobs'
import type { Git } from './git'

export interface FileChange {
  path: string
  /** Git's letter: `A` added, `D` deleted, `M` modified, and so on. */
  status: string
  oldMode: string
  oldId: string
  newId: string
}

/** The revision that stands for the tracked files as they are on disk. */
export const WORK_TREE = ':work-tree'

export const RAW = ['-z', '--raw', '--no-abbrev', '--no-renames']
const CHANGE = /:(\d+) \d+ (\w+) (\w+) (\w+)\0([^\0]*)\0/g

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
  return [...output.matchAll(CHANGE)].map(([, oldMode = '', oldId = '', newId = '', status = '', path = '']) => ({
    path,
    status,
    oldMode,
    oldId,
    newId,
  }))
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

export interface Rename {
  oldId: string
  from: string
  /** Absent where git found no likeness, and the file was deleted. */
  to?: string
}

/** For each commit, the files that it took away. */
export async function departuresIn(git: Git, commits: readonly string[]): Promise<Rename[][]> {
  const args = ['diff-tree', '--stdin', '--always', '-r', '-z', '--raw', '--no-abbrev', '-M', '--diff-filter=DR']
  const output = await git.text(args, { input: `${commits.join('\n')}\n` })
  const departures = new Map<string, Rename[]>()
  let own: Rename[] = []
  const entry = /([0-9a-f]{40,64})\0|:\d+ \d+ (\w+) \w+ (?:D\0([^\0]*)\0|R\d+\0([^\0]*)\0([^\0]*)\0)/g
  for (const [, commit, oldId = '', deleted, from = '', to] of output.matchAll(entry)) {
    if (commit === undefined) own.push({ oldId, from: deleted ?? from, to })
    else departures.set(commit, (own = []))
  }
  return commits.map((commit) => departures.get(commit) ?? [])
}
