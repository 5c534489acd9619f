import { batched } from '../../support/batch'
import { cached, NO_CACHE, type Cache } from '../../support/cache'
import { indexBy, remember } from '../../support/collections'
import { RAW } from './changes'
import { cacheAt, commitsTouching, listCommits, type Commit } from './commits'
import { DiffTree } from './diff-tree'
import { gitFailure, literal, MOST_ARGUMENTS, type Git } from './git'
import { isPartialClone } from './refs'

interface TouchQuery {
  tip: string
  path: string
  firstParent: boolean
}

/** How many first-parent commits back a deletion is looked for. Unbounded, each new file would cost the whole history. */
const DELETION_DEPTH = 1000
// For fewer files, a git process each is faster than a shared pass.
const FEWEST_FOR_ONE_PASS = 4
const FIRST_READ = 1500

/** The `rev-list` arguments for the commits in which a deletion is looked for. A shorter history needs `--ignore-missing`. */
export function deletionWindow(tip: string): string[] {
  return ['--ignore-missing', tip, `^${tip}~${DELETION_DEPTH}`]
}

/** Finds the commits that touched a file: from the shared pass if that covers the file, and otherwise by asking git. */
export class Touches {
  constructor(
    private readonly git: Git,
    private readonly cache: Cache,
    private shared?: SharedPass,
  ) {}

  /** Announces the files that are about to be asked for, so that they can share one pass through history. */
  prepareFor(paths: readonly string[]): void {
    if (paths.length >= FEWEST_FOR_ONE_PASS) this.shared = new SharedPass(this.git, new Set(paths))
  }

  /** The newest commits that touched the file since it was added: at least one, and at most `most`. */
  find(query: TouchQuery, most: number): Promise<Commit[]> {
    const { tip, path, firstParent } = query
    // A walk asks for more at each step, and its result is cached as a whole.
    const cache = most === 1 ? cacheAt(this.cache, tip) : NO_CACHE
    return cached(cache, 'history', ['touch', tip, path, firstParent], () => this.readTouches(query, most))
  }

  /** The commit that deleted a file which the tip lacks, if it lies within the deletion window. */
  findDeletion(tip: string, path: string): Promise<Commit | undefined> {
    return cached(cacheAt(this.cache, tip), 'history', ['deletion', tip, path], () => this.readDeletion(tip, path))
  }

  private async readTouches({ tip, path, firstParent }: TouchQuery, most: number): Promise<Commit[]> {
    const pass = await this.passFor(path)
    if (!pass) return commitsTouching(this.git, { revisions: ['--remove-empty', tip], path, firstParent, most })
    const newest = await pass.newestTouch({ tip, path, firstParent })
    return newest ? [newest] : []
  }

  private async readDeletion(tip: string, path: string): Promise<Commit | undefined> {
    const pass = await this.passFor(path)
    if (!pass) {
      if (!(await this.isTouchedInWindow(tip, path))) return undefined
      return (await commitsTouching(this.git, { revisions: deletionWindow(tip), path, most: 1 }))[0]
    }
    const onMainLine = await pass.newestTouch({ tip, path, firstParent: true }, DELETION_DEPTH)
    return onMainLine && pass.newestTouch({ tip, path, firstParent: false }, DELETION_DEPTH)
  }

  /** Counts commits. Git finds the end of a range by date, and so walks all of history where many dates are equal. */
  private async isTouchedInWindow(tip: string, path: string): Promise<boolean> {
    const line = await this.git.text([
      'rev-list',
      '--first-parent',
      '--parents',
      `--max-count=${DELETION_DEPTH}`,
      tip,
      '--',
    ])
    // Each commit, with its first parent only.
    const input = line.replace(/^(\w+ \w+) .*/gm, '$1')
    return (await this.git.text(['diff-tree', '--stdin', '-r', ...RAW, '--', literal(path)], { input })) !== ''
  }

  /** A partial clone does without a pass of its own, since it might have to fetch each tree that the pass reads ahead. */
  private async passFor(path: string): Promise<SharedPass | undefined> {
    if (!this.shared?.paths) return this.shared
    return this.shared.paths.has(path) && !(await isPartialClone(this.git)) ? this.shared : undefined
  }
}

interface DiffedCommit {
  commit: Commit
  /** For each parent, the files that differ from it. A root commit is compared with the empty tree. */
  differences: string[][]
  /** Those that a walk has visited. Each of thousands of files may walk the same way. */
  parents: DiffedCommit[]
}

/** Lists up to `most` commits, starting at these and going back in time. */
type CommitLister = (starts: string[], most: number) => Commit[] | Promise<Commit[]>

/** Diffs each commit once on behalf of many files, and goes only as far back as the questions require. */
export class SharedPass {
  private readonly diffed = new Map<string, DiffedCommit>()
  /** For each file, the diffed commits that changed it. */
  private readonly touchedIn = new Map<string, string[]>()
  private readonly diffs: DiffTree
  private readonly reader = batched((ids: readonly string[]) => this.readFrom(ids))

  constructor(
    git: Git,
    /** Without these, it covers every file. */
    readonly paths: ReadonlySet<string> | undefined,
    private readonly list: CommitLister = (starts, most) =>
      listCommits(git, [`--max-count=${most}`, '--stdin', '--'], `${starts.join('\n')}\n`),
  ) {
    this.diffs = new DiffTree(git, { scope: paths && paths.size <= MOST_ARGUMENTS ? [...paths].map(literal) : [] })
  }

  /** What `git rev-list -1 tip -- path` finds: at a merge, it follows the first parent that has the same file. */
  async newestTouch({ tip, path, firstParent }: TouchQuery, depth = Infinity): Promise<Commit | undefined> {
    let current = this.diffed.get(tip) ?? (await this.reader.load(tip))
    for (let steps = 1; ; steps++) {
      const { commit, differences, parents } = current
      let same = 0
      while (differences[same]?.includes(path)) same++
      if (same === differences.length || (firstParent && same > 0)) return commit
      const id = commit.parents[same]
      if (id === undefined || steps >= depth) return undefined
      current = parents[same] ??= this.diffed.get(id) ?? (await this.reader.load(id))
    }
  }

  /** Of the commits diffed once `oldest` is, those that changed any of the files, with those files. A merge must differ from all its parents. */
  async touchesBackTo(oldest: string, paths: Iterable<string>): Promise<Map<string, string[]>> {
    if (!this.diffed.has(oldest)) await this.reader.load(oldest)
    return indexBy(paths, (path) => this.touchedIn.get(path) ?? [])
  }

  private async readFrom(ids: readonly string[]): Promise<(DiffedCommit | Error)[]> {
    const starts = ids.filter((id) => !this.diffed.has(id))
    if (starts.length > 0) await this.diff(await this.list(starts, Math.max(FIRST_READ, this.diffed.size)))
    // The limit can be used up by a newer start's ancestors before an older start is reached.
    const left = starts.filter((id) => !this.diffed.has(id))
    if (left.length > 0 && left.length < starts.length) await this.readFrom(left)
    return ids.map((id) => this.diffed.get(id) ?? gitFailure(['rev-list'], `${id} is no commit`))
  }

  private async diff(listed: Commit[]): Promise<void> {
    const commits = listed.filter(({ id }) => !this.diffed.has(id))
    const sidesOf = ({ parents }: Commit): (string | undefined)[] => (parents.length > 0 ? parents : [undefined])
    const pairs = commits.flatMap((commit) => sidesOf(commit).map((from) => ({ from, to: commit.id })))
    const changes = (await this.diffs.changesIn(pairs)).reverse()
    for (const commit of commits) {
      const differences = sidesOf(commit).map(() => changes.pop()?.map(({ path }) => path) ?? [])
      this.diffed.set(commit.id, { commit, differences, parents: [] })
      const [first = [], ...others] = differences
      const sides = others.map((paths) => new Set(paths))
      for (const path of first) {
        if (sides.every((side) => side.has(path))) remember(this.touchedIn, path, () => []).push(commit.id)
      }
    }
  }
}
