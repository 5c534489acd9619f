import { posix } from 'node:path'
import type { Cache } from '../../support/cache'
import { isOutside } from '../../support/paths'

const MOST_LINKS = 32

/** The repository at one moment: a commit, or the work tree. Paths count from the root. */
export interface Snapshot {
  /** Whether a file or folder may be there. A path inside a submodule or behind a symlink cannot be checked, and counts as there. */
  has: (path: string) => boolean
  /** Whether a file is certainly there, if only as a symlink to nothing. */
  hasFile: (path: string) => boolean
  isFolder: (path: string) => boolean
  /** The files that git tracks, even one that was deleted from the disk. Unlike `files`, this starts no git process. */
  tracked: () => ReadonlyMap<string, unknown>
  /** The path that a symlink points at, which need not exist. Undefined for anything else. */
  linkTarget: (path: string) => Promise<string | undefined>
  /** The paths of a folder's entries. */
  entries: (folder: string) => string[]
  /** The files and folders of that name, in any letter case. */
  named: (name: string) => Promise<string[]>
  /** `clue` is a text that every wanted path has. The stop hook ignores new and deleted paths that lack it. */
  files: (isWanted: (path: string) => boolean, clue?: string) => Promise<string[]>
  /** Undefined where the file is missing, ignored by git or unreadable. */
  read: (path: string) => Promise<string | undefined>
  /** Like `read`, but also reads an ignored file: users may keep settings and plans out of git. */
  readLocal: (path: string) => Promise<string | undefined>
  /** Like `readLocal`, but throws the cause where a file on disk cannot be read. */
  readOrFail: (path: string) => Promise<string | undefined>
  search: (query: Query) => Promise<Hits>
  isIgnored: (path: string) => Promise<boolean>
  /** Whether a symlink takes the path out of the repository. */
  leadsAway: (path: string) => boolean
  /** The repository's cache, for what is worked out from its files. */
  cache: Cache
}

export interface Query {
  /** Equal only for queries that search the same files in the same way, in this run or any other. They are run once. */
  key: string
  /** Which files to search. Queries that share the same function have it called once for each file. */
  among: (path: string) => boolean
  /** A file or folder outside which `among` accepts nothing. It only saves time. */
  under?: string
  /** Only a file that has one of these texts, in any letter case, is searched. A query without clues is never cached. */
  clues?: string[]
  resultsIn: (text: string) => string[]
  /** Set where the results in a file follow from which of these regular expressions it matches. The stop hook ignores edits that leave those the same. */
  decidedBy?: [source: string, flags?: string][]
  /** `resultsIn` draws on a budget, so the cache must not spare it a file in which it found nothing. */
  isMetered?: boolean
  /** Without this, the search may stop at the first file that matches. */
  needsAll?: boolean
}

export interface Hits {
  /** The results in each file that has any. */
  found: Map<string, string[]>
  /** What could not be searched: a submodule, or a huge file. The list may be cut short. */
  unsearched: string[]
}

/** The files and folders whose path ends like this, since people leave out the leading folders. */
export async function withEnding(snapshot: Snapshot, ending: string): Promise<string[]> {
  return (await snapshot.named(posix.basename(ending))).filter((path) => `/${path}`.endsWith(`/${ending}`))
}

/** Where a path leads after any symlinks, whether or not anything is there. A loop ends at one of its links. */
export async function realPathIn(snapshot: Snapshot, path: string, linksLeft = MOST_LINKS): Promise<string> {
  const names = path.split('/')
  for (let depth = 1; depth <= names.length && linksLeft > 0 && !isOutside(path); depth++) {
    const target = await snapshot.linkTarget(names.slice(0, depth).join('/'))
    if (target !== undefined) return realPathIn(snapshot, posix.join(target, ...names.slice(depth)), linksLeft - 1)
  }
  return path
}

/** Whether the path is a file or folder in the repository, or a symlink that ends at one. */
export async function leadsSomewhere(snapshot: Snapshot, path: string): Promise<boolean> {
  const realPath = await realPathIn(snapshot, path)
  const isThere = !isOutside(realPath) && (snapshot.hasFile(realPath) || snapshot.isFolder(realPath))
  return isThere && (await snapshot.linkTarget(realPath)) === undefined
}

export function withFolders(files: Iterable<string>): Set<string> {
  const paths = new Set(files)
  for (const path of paths) if (path.includes('/')) paths.add(path.slice(0, path.lastIndexOf('/')))
  return paths
}
