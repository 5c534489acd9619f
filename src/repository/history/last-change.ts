import { ContentUnavailable } from '../git/batch-process'
import type { Commit } from '../git/commits'
import { gitFailure } from '../git/git'
import type { Repository } from '../git/repository'
import { cutsAmong, isRangeProven } from '../git/shallow'
import { deletionWindow } from '../git/touches'
import { groupBy } from '../../support/collections'
import { saysTheSameAs } from '../../document/change'
import { deletedVersions, renamedVersions, versionAt, type Version } from './versions'

/** The commit since which a file has said something. */
export interface Arrival {
  commit: Commit
  /** The file's name in that commit. */
  path: string
}

export interface LastChange extends Arrival {
  /** The file in each parent that had it. Empty where the commit added it. */
  replaced: Version[]
  /** False where the older content could not be had, so that this commit may have changed nothing. */
  verified: boolean
}

/** Something that a file says now, as a test of whether an earlier version says it too. */
export type VersionTest = (earlier: Version) => boolean

type FileAtCommit = Omit<Version, 'text'>

const COMMITS_AT_ONCE = 64

/** The last commit that changed what the file says, as opposed to its layout or its name. */
export function findLastChange(repository: Repository, version: Version, firstParent: boolean): Promise<LastChange> {
  const isTheSame = saysTheSameAs(version.text)
  return findOrigin(repository, version, firstParent, ({ text }) => isTheSame(text))
}

export async function findOrigin(
  repository: Repository,
  version: Version,
  firstParent: boolean,
  test: VersionTest,
): Promise<LastChange> {
  const changes: LastChange[] = []
  await new OriginWalk(repository, firstParent, (_, change) => changes.push(change)).from(version, [test])
  const [origin] = changes
  if (!origin) throw new Error('The walk through history ended without an origin.')
  return origin
}

/**
 * For each test, the commit since which every version of the file has passed it, from one walk through history.
 * `git log --follow`, `--no-merges`, `-w` and `git blame` each get this wrong on ordinary histories.
 */
export async function findOrigins<Test extends VersionTest>(
  repository: Repository,
  start: Version,
  tests: Test[],
): Promise<Map<Test, Arrival>> {
  const origins = new Map<Test, Arrival>()
  // The replaced texts are let go, or every version of the file would stay in memory.
  const walk = new OriginWalk<Test>(repository, false, (test, { commit, path }) => origins.set(test, { commit, path }))
  await walk.from(start, tests)
  return origins
}

class OriginWalk<Test extends VersionTest> {
  constructor(
    private readonly repository: Repository,
    private readonly firstParent: boolean,
    private readonly onFound: (test: Test, change: LastChange) => unknown,
  ) {}

  /** It asks for one commit first: to find a second, git may have to read the whole history. */
  async from(start: FileAtCommit, tests: Test[], most = 1): Promise<void> {
    const elsewhere = await this.alongOneLine(start, tests, most)
    await Promise.all(elsewhere.map(([place, rest]) => this.from(place, rest, COMMITS_AT_ONCE)))
  }

  /** Walks one line of history, and returns where the walk must go on for which tests. It keeps one version in memory at a time. */
  private async alongOneLine(
    { commit: tip, path }: FileAtCommit,
    tests: Test[],
    most: number,
  ): Promise<[FileAtCommit, Test[]][]> {
    const commits = await this.repository.touches.find({ tip, path, firstParent: this.firstParent }, most)
    if (commits.length === 0) throw gitFailure(['rev-list'], `no commit up to ${tip} has ${path}`)

    const elsewhere: [FileAtCommit, Test[]][] = []
    let open = tests
    for (const commit of commits) {
      const versions = this.parentsOf(commit).map((parent) => versionAt(this.repository, parent, path))
      const inParents = await Promise.all(versions).catch(ignoreUnavailable)
      const older = await this.stepBack(commit, path, inParents, open)
      // Past a merge or a rename, the rest of the list belongs to another line of history.
      const onThisLine = commit.parents.length === 1 && commit !== commits.at(-1) ? inParents?.[0] : undefined
      for (const [version, rest] of older) {
        if (version !== onThisLine) elsewhere.push([{ commit: version.commit, path: version.path }, rest])
      }
      open = (onThisLine && older.get(onThisLine)) ?? []
      if (open.length === 0) break
    }
    return elsewhere
  }

  private parentsOf({ parents }: Commit): string[] {
    return this.firstParent ? parents.slice(0, 1) : parents
  }

  /** Records the commit as the origin for each test that no earlier version passes. Groups the others by the version that does. */
  private async stepBack(
    commit: Commit,
    path: string,
    inParents: (Version | undefined)[] | undefined,
    tests: Test[],
  ): Promise<Map<Version, Test[]>> {
    const older = new Map<Version, Test[]>()
    let open = tests
    const lookIn = (versions: Version[]): void => {
      for (const version of versions) {
        const outcomes = groupBy(open, (test) => test(version))
        if (outcomes.has(true)) older.set(version, outcomes.get(true) ?? [])
        open = outcomes.get(false) ?? []
      }
    }
    const replaced = inParents?.filter((version) => version !== undefined) ?? []
    lookIn(replaced)

    let verified = inParents !== undefined
    for (const [index, earlier] of this.parentsOf(commit).entries()) {
      if (!verified || open.length === 0 || inParents?.[index]) continue
      const step = { earlier, later: commit.id, path }
      try {
        const { renamed, namesake } = await renamedVersions(this.repository, step)
        lookIn(renamed)
        if (open.length > 0) lookIn(await deletedVersions(this.repository, step))
        if (namesake) replaced.push(namesake)
      } catch (error) {
        ignoreUnavailable(error)
        verified = false
      }
    }
    for (const test of open) this.onFound(test, { commit, path, replaced, verified })
    return older
  }
}

function ignoreUnavailable(error: unknown): undefined {
  if (!(error instanceof ContentUnavailable)) throw error
}

/** Whether a complete clone would find the same change, and count the same commits after it. */
export async function isChangeProven(
  repository: Repository,
  { commit, replaced }: LastChange,
  tip: string,
): Promise<boolean> {
  if (!(await isRangeProven(repository, commit.id, tip))) return false
  // A file that seems new may have been deleted beyond a shallow clone's cut, and restored since.
  const windows =
    replaced.length > 0 ? [] : commit.parents.map((parent) => cutsAmong(repository, deletionWindow(parent)))
  return (await Promise.all(windows)).flat().length === 0
}
