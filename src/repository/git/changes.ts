import { INDEX } from './blobs'
import { detached, nulSeparated, type Git } from './git'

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
/** One record of that format. A rename has two paths, and does not match until both have arrived. */
export const CHANGE = /:(\d+) \d+ (\w+) (\w+) (?:R\d+\0([^\0]*)\0([^\0]*)|([^\0R]+)\0([^\0]*))\0/g

/** What differs between a commit and a later one, the index or the work tree. It compares ids only, so it fetches nothing. */
export async function changesBetween(
  git: Git,
  from: string,
  to: string,
  scope: readonly string[] = [],
): Promise<FileChange[]> {
  const cached = to === INDEX ? ['--cached'] : []
  const isCommit = to !== INDEX && to !== WORK_TREE
  const comparison = isCommit ? ['diff-tree', '-r', ...RAW, from, to] : ['diff-index', ...cached, ...RAW, from]
  const output = await git.text([...comparison, '--', ...scope])
  return Array.from(output.matchAll(CHANGE), (match) => changeFrom(match))
}

/** The files that each commit changed. A merge has none. */
export async function pathsChangedBy(git: Git, commits: string[]): Promise<Map<string, string[]>> {
  const args = ['diff-tree', '--stdin', '--root', '-r', '-z', '--name-status', '--no-renames']
  const fields = nulSeparated(await git.text(args, { input: `${commits.join('\n')}\n` })).values()
  const changed = new Map(commits.map((commit): [string, string[]] => [commit, []]))
  let paths: string[] | undefined
  // A commit's id is followed by a status letter and a path for each file.
  for (const field of fields) {
    if (field.length > 1) paths = changed.get(field)
    else paths?.push(detached(fields.next().value ?? ''))
  }
  return changed
}

/** Reads a match of `CHANGE`. `keep` may swap each part for an equal string. */
export function changeFrom(match: RegExpMatchArray, keep = (part: string): string => part): FileChange {
  const [, oldMode = '', oldId = '', newId = '', renamedFrom = '', renamedTo, status = 'R', path = renamedFrom] = match
  return {
    path: keep(path),
    status,
    oldMode: keep(oldMode),
    oldId: keep(oldId),
    newId: keep(newId),
    renamedTo: renamedTo && keep(renamedTo),
  }
}
