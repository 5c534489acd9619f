import type { FileChange } from '../git/changes'
import { readLog, readLogOf, type Commit, type LogEntry } from '../git/commits'
import type { CommitRange } from '../git/graph'
import { remoteUrls, tagsUpTo, type Tag } from '../git/refs'
import type { Repository } from '../git/repository'
import { isRangeProven } from '../git/shallow'
import { remember } from '../../support/collections'
import { isDependencyBump, toLanding, type Landing } from './landings'
import { readStamp } from './age/stamp'

/** A commit, with the files that it changed. For a merge, the list is empty. */
export interface Work extends Landing {
  changes: FileChange[]
}

/** The commits that landed since a given one. Callers share the list, so it may hold older ones too: ask `when`. */
export interface Landed {
  /** Newest first. */
  entries: (LogEntry & Landing)[]
  /** The newest of them, with their files. */
  work: () => Promise<Work[]>
  /** When an entry landed, relative to the given commit. `with` is that commit itself, or the merge that brought it in. */
  when: (entry: Pick<Landing, 'commit' | 'committedAt'>) => 'before' | 'with' | 'after'
}

// Only this many commits are diffed. A file that is further behind is plainly stale anyway.
const MOST_WORK = 3000
const OWNER_AND_NAME = /[^/:]+\/[^/]+?(?=(?:\.git)?\/?$)/

/** What has landed on the branch that a file is measured against. Without a `tip`, every answer is empty. */
export class MainLine {
  private readonly logs = new WeakMap<CommitRange, Promise<Pick<Landed, 'entries' | 'work'>>>()
  private readonly merges = new Map<string, Promise<Landing[]>>()

  constructor(
    private readonly repository: Repository,
    readonly tip: string | undefined,
  ) {}

  async landedAround({ id, parents, authoredAt }: Commit): Promise<Landed> {
    const { graph } = this.repository
    const [range] = await Promise.all([graph.since(parents[0] ?? id, this.tip ?? id), graph.since(id, id)])
    const has = (commit: string | undefined): boolean => commit !== undefined && range.ancestry(commit).has(id)
    return {
      ...(await remember(this.logs, range, () => this.readLog(range))),
      when({ commit, committedAt }): ReturnType<Landed['when']> {
        if (range.ancestry(id).has(commit)) return commit === id ? 'with' : 'before'
        const [mainLine, branch] = range.parents.get(commit) ?? []
        if (has(branch) && !has(mainLine)) return 'with'
        // What the base already had when a branch's commit was written counts as earlier, though the branch lacks it.
        return Date.parse(committedAt) >= Date.parse(authoredAt) ? 'after' : 'before'
      },
    }
  }

  tags(): Promise<Tag[]> {
    return this.tip === undefined ? Promise.resolve([]) : tagsUpTo(this.repository.git, this.tip)
  }

  /** The pull requests among the newest commits, less dependency bots' bumps. */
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
    if (reading.kind !== 'behind') return undefined
    return (await isRangeProven(this.repository, stamp, this.tip)) ? reading.commits : undefined
  }

  /** Whether `owner/name` is one of this repository's remotes. */
  async isOwnRepository(name: string): Promise<boolean> {
    const urls = await remoteUrls(this.repository.git)
    return urls.some((url) => OWNER_AND_NAME.exec(url)?.[0].toLowerCase() === name.toLowerCase())
  }

  private async readLog(range: CommitRange): Promise<Pick<Landed, 'entries' | 'work'>> {
    const { git, diffs } = this.repository
    const reached = range.ancestry(this.tip ?? '')
    const ids = [...range.parents.keys()].filter((id) => reached.has(id))
    const entries = (await readLogOf(git, ids)).map((entry) => ({ ...entry, ...toLanding(entry) }))

    let work: Promise<Work[]> | undefined
    async function readWork(): Promise<Work[]> {
      const recent = entries.slice(0, MOST_WORK)
      const changes = await diffs.changesOf(recent.filter(({ parents }) => parents.length === 1))
      return recent.map((entry) => ({ ...entry, changes: changes.get(entry.id) ?? [] }))
    }
    return { entries, work: () => (work ??= readWork()) }
  }
}
