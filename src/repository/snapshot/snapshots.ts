import type DataLoader from 'dataloader'
import pLimit from 'p-limit'
import { blobText, type Blob } from '../git/blobs'
import { changesBetween, WORK_TREE, type FileChange } from '../git/changes'
import type { Commit } from '../git/commits'
import { gitFailure } from '../git/git'
import type { Project } from '../project/project'
import { remember } from '../../support/collections'
import { toFailure } from '../../support/failure'
import { AtCommit, type Differences, type Objects, type WithUnread } from './at-commit'
import { snapshotOf } from './on-disk'
import { Scan, type ScanHits } from './scan'
import type { Query, Snapshot } from './snapshot'

// Bounds the memory that a search holds.
const BLOBS_AT_ONCE = 32
const PERIOD_MS = 120 * 86_400_000

/** Opens snapshots of the work tree and of commits, each once. */
export class Snapshots {
  readonly workTree: Snapshot
  private readonly commits = new Map<string, Promise<Snapshot>>()
  private readonly firstOfPeriod = new Map<number, string>()
  private readonly texts = new Map<string, Promise<string | undefined>>()
  private readonly progress = new Map<string, { exhaustive: Query; seen: Set<string> }>()
  private readonly hitsByBlob = new Map<Query, ScanHits>()
  private readonly searches: DataLoader<BlobSearch, WithUnread<ScanHits>, unknown>
  private readonly objects: Objects = {
    read: (id) => remember(this.texts, id, async () => blobText(await this.blob(id))),
    search: (query, files) => this.searches.load({ query, files }),
  }

  constructor(private readonly project: Project) {
    this.workTree = snapshotOf(project.tree)
    this.searches = project.tree.activity.batchedWhenIdle((requests) => this.searchBlobs(requests))
  }

  /** `near` is the commit to diff against. Any will do, but a similar one is faster. */
  at(commit: string, near = this.project.repository.head): Promise<Snapshot> {
    const { repository, tree } = this.project
    return remember(this.commits, commit, async () => {
      if (near !== undefined && commit !== repository.head) {
        const diff = repository.diffs.changesIn([{ from: commit, to: near }])
        const [base, [changes = []]] = await Promise.all([this.at(near), diff])
        return new AtCommit(base, differencesOf(changes), this.objects, [commit, near])
      }
      const [changes, untracked] = await Promise.all([
        changesBetween(repository.git, commit, WORK_TREE),
        tree.untracked(),
      ])
      const differences = differencesOf(changes, untracked)
      return differences.size > 0 ? new AtCommit(this.workTree, differences, this.objects) : this.workTree
    })
  }

  /** The files in which the work tree may differ from a commit, with the untracked ones. */
  async changedSince(commit: string): Promise<string[]> {
    const snapshot = await this.at(commit)
    return snapshot instanceof AtCommit ? snapshot.changedFiles() : []
  }

  /** Diffs against a commit of about the same date: that diff is far smaller than the one against HEAD. */
  atOldCommit({ id, committedAt }: Commit): Promise<Snapshot> {
    const first = remember(this.firstOfPeriod, Math.floor(Date.parse(committedAt) / PERIOD_MS), () => id)
    return this.at(id, first === id ? undefined : first)
  }

  /** A blob is read once for all the queries and commits that want it together, and no query searches it twice. */
  private async searchBlobs(requests: readonly BlobSearch[]): Promise<WithUnread<ScanHits>[]> {
    const queriesByBlob = new Map<string, Query[]>()
    for (const { query, files } of requests) {
      const { exhaustive, seen } = this.progressOf(query)
      for (const [, id] of files) {
        if (!seen.has(id)) remember(queriesByBlob, id, () => []).push(exhaustive)
        seen.add(id)
      }
    }

    const scan = new Scan([...new Set(requests.map(({ query }) => this.progressOf(query).exhaustive))], this.hitsByBlob)
    const errors = new Map<string, unknown>()
    const inTurn = pLimit(BLOBS_AT_ONCE)
    const searchOne = async (id: string, own: Query[]): Promise<void> =>
      scan.search(id, (await this.blob(id)).bytes, own)
    await Promise.all(
      [...queriesByBlob].map(([id, own]) =>
        inTurn(searchOne, id, own).catch((error: unknown) => errors.set(id, error)),
      ),
    )

    return requests.map(({ query, files }) => {
      const { exhaustive, seen } = this.progressOf(query)
      const unread = files.filter(([, id]) => errors.has(id))
      for (const [, id] of unread) seen.delete(id)
      const { found, unsearched, candidates } = scan.hitsOf(exhaustive)
      const candidateIds = new Set(candidates)
      return {
        found: new Map(files.flatMap(([path, id]) => (found.has(id) ? [[path, found.get(id) ?? []]] : []))),
        unsearched: files.flatMap(([path, id]) => (unsearched.includes(id) ? [path] : [])),
        candidates: files.filter(([, id]) => candidateIds.has(id)).map(([path]) => path),
        unread: unread.map(([path, id]) => [path, toFailure(errors.get(id))]),
      }
    })
  }

  /** The query in the form that does not stop at a match, and the blobs that it has searched. */
  private progressOf(query: Query): { exhaustive: Query; seen: Set<string> } {
    const exhaustive = { ...query, under: undefined, needsAll: true }
    return remember(this.progress, query.key, () => ({ exhaustive, seen: new Set() }))
  }

  private async blob(id: string): Promise<Blob> {
    const blob = await this.project.repository.blobs.withId(id)
    if (!blob) throw gitFailure(['cat-file'], 'an old version of a source file is missing')
    return blob
  }
}

interface BlobSearch {
  query: Query
  files: [path: string, id: string][]
}

function differencesOf(changes: FileChange[], untracked: Iterable<string> = []): Differences {
  const differences = new Map<string, FileChange | undefined>([...untracked].map((path) => [path, undefined]))
  for (const change of changes) differences.set(change.path, /^0+$/.test(change.oldMode) ? undefined : change)
  return differences
}
