import type { FileChange } from '../git/changes'
import type { Commit } from '../git/commits'
import type { CommitRange } from '../git/graph'
import { readLog, readLogOf, type LogEntry } from '../git/log'
import { remoteUrls, tagsUpTo, type Tag } from '../git/refs'
import type { Repository } from '../git/repository'
import { isRangeProven } from '../git/shallow'
import { remember } from '../../support/collections'
import { isDependencyBump, toLanding, type Landing } from './landings'
import { readStamp } from './age/stamp'

/** A commit, with the files that it changed. A merge has only its title. */
export interface Work extends Landing {
  changes: FileChange[]
}

/** What has landed around a commit. The list is shared by all who ask together, so it may reach further back. */
export interface Landed {
  /** Newest first. */
  entries: (LogEntry & Landing)[]
  /** The newest of them, with their files. */
  work: () => Promise<Work[]>
  /** `with` is that commit itself, or the merge that brought it in. */
  when: (entry: Pick<Landing, 'commit' | 'committedAt'>) => 'before' | 'with' | 'after'
}

// Beyond this, a file is so far behind that one more match tells its reader nothing.
const MOST_WORK = 3000

/** What has landed on the branch that a file is measured against. Without a tip to rely on, nothing has. */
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
        // On a branch, what the base had taken by then is no news, though the branch lacks it.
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

  private async readLog(range: CommitRange): Promise<Pick<Landed, 'entries' | 'work'>> {
    const { git, diffs } = this.repository
    const reached = range.ancestry(this.tip ?? '')
    const log = await readLogOf(
      git,
      [...range.parents.keys()].filter((id) => reached.has(id)),
    )
    const entries = log.map((entry) => ({ ...entry, ...toLanding(entry) }))

    let work: Promise<Work[]> | undefined
    async function readWork(): Promise<Work[]> {
      const recent = entries.slice(0, MOST_WORK)
      const steps = recent.map(({ id, parents }) => ({ to: id, from: parents.length === 1 ? parents[0] : id }))
      const changes = await diffs.changesIn(steps)
      return recent.map((entry, index) => ({ ...entry, changes: changes[index] ?? [] }))
    }
    return { entries, work: () => (work ??= readWork()) }
  }
}
