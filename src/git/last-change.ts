import { ContentUnavailable } from './blobs'
import type { Commit, Counting } from './commits'
import { gitFailure } from './git'
import type { Repository } from './repository'
import type { Search } from './touches'
import { earlierVersion, type SaysTheSame, type Version } from './versions'

export interface LastChange {
  commit: Commit
  /** The file in each parent that had it. Empty where the commit added it. */
  replaced: Version[]
  /** False where the older content could not be had, so that this commit may have changed nothing. */
  verified: boolean
}

const BATCH_GROWTH = 32

/**
 * The newest commit after which the file has said what it says now.
 * `git log --follow`, `--no-merges` and `-w` each get this wrong on ordinary histories.
 */
export async function findLastChange(
  repository: Repository,
  search: Search,
  saysTheSame: SaysTheSame,
): Promise<LastChange> {
  const { firstParent } = search
  let { tip, path } = search
  // One commit first: to find a second, git may have to walk the whole history.
  for (let most = 1; ; most = Math.min(most * BATCH_GROWTH, 2 ** 15)) {
    const commits = await repository.touches.find({ tip, path, firstParent }, most)
    if (commits.length === 0) throw gitFailure(['rev-list'], `no commit up to ${tip} has ${path}`)
    // In a partial clone, each blob read in vain would be a fetch.
    readAhead(repository, repository.isPartial ? commits.slice(0, 1) : commits, path)

    for (const commit of commits) {
      const outcome = await compareWithParents(repository, commit, { ...search, path }, saysTheSame)
      if ('verified' in outcome) return outcome
      // Past a merge or a rename, the rest of the list belongs to another line of history.
      const leavesTheLine = commit.parents.length > 1 || outcome.path !== path
      tip = outcome.commit
      path = outcome.path
      if (leavesTheLine) break
    }
  }
}

/** Asks early what a search and its count nearly always come to ask. A failure shows when the answer is needed. */
export async function prepareSearch(
  repository: Repository,
  tip: string,
  path: string,
  counting: Counting,
): Promise<void> {
  if (repository.isPartial) return
  const commits = await repository.touches.find({ tip, path, firstParent: counting.firstParent }, 1).catch(() => [])
  readAhead(repository, commits, path)
  for (const { id } of commits) repository.distances.count(id, tip, counting).catch(() => undefined)
}

/** The parent's version that says the same, or else the proof that this commit is the last change. */
async function compareWithParents(
  repository: Repository,
  commit: Commit,
  { path, firstParent }: Search,
  saysTheSame: SaysTheSame,
): Promise<Version | LastChange> {
  const parents = firstParent ? commit.parents.slice(0, 1) : commit.parents
  try {
    const versions = await Promise.all(
      parents.map((earlier) => earlierVersion(repository, { earlier, later: commit.id, path }, saysTheSame)),
    )
    const replaced = versions.filter((version) => version !== undefined)
    for (const version of replaced) if (await saysTheSame(version.text)) return version
    return { commit, replaced, verified: true }
  } catch (error) {
    if (error instanceof ContentUnavailable) return { commit, replaced: [], verified: false }
    throw error
  }
}

/** Asks for the blobs together, so that one git process serves them. A failure shows when one is needed. */
function readAhead({ blobs }: Repository, commits: Commit[], path: string): void {
  for (const revision of commits.flatMap(({ id, parents }) => [id, ...parents.slice(0, 1)])) {
    blobs.at(revision, path).catch(() => undefined)
  }
}
