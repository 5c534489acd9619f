import { objectIds } from '../git/blobs'
import type { FileChange } from '../git/changes'
import { EVERY_COMMIT, sinceAll } from '../git/commits'
import { ignoredAmong, untrackedFiles } from '../git/files'
import { hunksAbout, type Hunk } from '../git/hunks'
import { readLog } from '../git/log'
import { remoteUrls, tagsUpTo, type Tag } from '../git/refs'
import { findRemovals, type Removal } from '../git/removals'
import type { Repository } from '../git/repository'
import { isRangeProven } from '../git/shallow'
import type { Project } from '../project/project'
import { batched } from '../support/batch'
import { groupBy, reachable, remember } from '../support/collections'
import { FormerFiles } from './former-files'
import { isDependencyBump, toLanding, type Landing } from './landings'
import { SourceSearch } from './source-search'
import { readStamp } from './stamp'
import { readWork, type Log, type WorkLog } from './work-log'

/**
 * What claims may ask git. Each question is about one claim, and those asked together share their git processes, so
 * the cost does not grow with the number of claims.
 */
export class Lookups {
  private readonly ignored = batched(async (paths: readonly string[]) => {
    const found = await ignoredAmong(this.repository.git, paths)
    return paths.map((path) => found.has(path))
  })

  private readonly existing = batched(async (names: readonly string[]) => {
    const found = await objectIds(this.repository.git, names)
    return names.map((name) => found.has(name))
  })

  private readonly removals = batched(
    async (asked: readonly { path: string; since: string }[]) => {
      const paths = asked.map(({ path }) => path)
      const found = await findRemovals(this.repository, await this.sinceOldest(asked), paths)
      return paths.map((path) => found.get(path))
    },
    ({ path }) => path,
  )

  private readonly logs = batched(async (commits: readonly string[]) => {
    const { git } = this.repository
    const entries =
      this.tip === undefined ? [] : await readLog(git, [...(await sinceAll(git, commits, this.tip)), '--'])
    const parents = new Map(entries.map((entry) => [entry.id, entry.parents]))
    const ancestries = new Map<string, Set<string>>()
    const log: Log = { entries, ancestry: (start) => remember(ancestries, start, () => reachable(parents, [start])) }
    return commits.map(() => log)
  })

  private readonly hunks = batched(async (asked: readonly { path: string; word: string; since: string }[]) => {
    const [paths, words] = [asked.map(({ path }) => path), asked.map(({ word }) => word)]
    const hunks = await hunksAbout(this.repository.git, await this.sinceOldest(asked), paths, words)
    const byPath = groupBy(hunks, ({ path }) => path)
    return asked.map(({ path }) => byPath.get(path) ?? [])
  })

  private readonly workByLog = new WeakMap<Log, Promise<WorkLog>>()
  private readonly merges = new Map<string, Promise<Landing[]>>()

  private readonly repository: Repository
  readonly former: FormerFiles
  readonly source: SourceSearch

  /** `tip` is the commit whose history may disprove a claim. Without one to rely on, history seems empty. */
  constructor(
    project: Project,
    readonly tip: string | undefined,
  ) {
    this.repository = project.repository
    this.former = new FormerFiles(project.repository)
    this.source = new SourceSearch(project, this.former)
  }

  textAt(commit: string, path: string): Promise<string | undefined> {
    return this.repository.blobs.textAt(commit, path)
  }

  /** Newest first, the edits that may have brought a word into a file, or taken it out. */
  editsAbout(word: string, path: string, since: string): Promise<Hunk[]> {
    return this.hunks.load({ word, path, since })
  }

  /** A pattern such as `dist/` matches only what is asked about as a folder, so both forms are. */
  async isIgnored(path: string): Promise<boolean> {
    return (await Promise.all([this.ignored.load(path), this.ignored.load(`${path}/`)])).includes(true)
  }

  existedAt(commit: string, path: string): Promise<boolean> {
    return this.existing.load(`${commit}:${path}`)
  }

  /** What became of a file or folder that a commit had. */
  removalOf(path: string, since: string): Promise<Removal | undefined> {
    return this.removals.load({ path, since })
  }

  /** The tip's history from that commit on. It may reach further back. */
  logSince(commit: string): Promise<Log> {
    return this.logs.load(commit)
  }

  /** The same, with the files that each commit changed. */
  async workSince(commit: string): Promise<WorkLog> {
    const log = await this.logSince(commit)
    return remember(this.workByLog, log, () => readWork(this.repository, log))
  }

  /** How the checked-out commit differs from an earlier one. */
  changesSince(commit: string): Promise<FileChange[]> {
    return this.repository.changes(commit, this.repository.head ?? commit)
  }

  /** The checked-out commits that came after one. */
  commitsSince(commit: string): Promise<number> {
    return this.repository.distances.count(commit, this.repository.head ?? commit, EVERY_COMMIT)
  }

  untracked(): Promise<string[]> {
    return untrackedFiles(this.repository.git, '.')
  }

  tags(): Promise<Tag[]> {
    return this.tip === undefined ? Promise.resolve([]) : tagsUpTo(this.repository.git, this.tip)
  }

  /** The pull requests among the newest commits of the main line, less dependency bots' bumps. */
  mergedPullRequests(commits: number, scope: string[]): Promise<Landing[]> {
    if (this.tip === undefined) return Promise.resolve([])
    const selection = ['--first-parent', `--max-count=${commits}`, this.tip, '--', ...scope]
    return remember(this.merges, selection.join('\0'), async () =>
      (await readLog(this.repository.git, selection))
        .filter((entry) => !isDependencyBump(entry))
        .map(toLanding)
        .filter(({ pullRequest }) => pullRequest !== undefined),
    )
  }

  /** Commits since a `state_head` stamp. Undefined where it is no ancestor of the tip. */
  async sinceStamp(stamp: string): Promise<number | undefined> {
    if (this.tip === undefined) return undefined
    const reading = await readStamp(this.repository.git, stamp, this.tip)
    return reading.kind === 'behind' && (await isRangeProven(this.repository, stamp, this.tip))
      ? reading.commits
      : undefined
  }

  /** Whether `owner/name` is one of this repository's remotes. */
  async isOwnRepository(name: string): Promise<boolean> {
    const names = (await remoteUrls(this.repository.git)).map(
      (url) => /[^/:]+\/[^/]+?(?=(?:\.git)?\/?$)/.exec(url)?.[0],
    )
    return names.some((own) => own?.toLowerCase() === name.toLowerCase())
  }

  /** The checked-out history, as far back as any of the questions reaches. */
  private sinceOldest(asked: readonly { since: string }[]): Promise<string[]> {
    const { git, head = 'HEAD' } = this.repository
    const starts = asked.map(({ since }) => since)
    return sinceAll(git, starts, head)
  }
}
