import pLimit from 'p-limit'
import { blobText } from '../git/blobs'
import { changesBetween, WORK_TREE, type FileChange } from '../git/changes'
import type { Commit } from '../git/commits'
import { gitFailure } from '../git/git'
import type { Project } from '../project/project'
import { batched } from '../../support/batch'
import { remember } from '../../support/collections'
import type { Blob } from '../git/batch-output'
import { type Failure, toFailure } from '../../support/failure'
import { AtCommit, type Differences, type Objects } from './at-commit'
import { snapshotOf } from './on-disk'
import { Scan } from './scan'
import type { Hits, Query, Snapshot } from './snapshot'

// Bounds the memory that a search holds.
const BLOBS_AT_ONCE = 32
const SEASON_MS = 120 * 86_400_000

/** Opens the moments of one repository. */
export class Snapshots {
  readonly workTree: Snapshot
  private readonly commits = new Map<string, Promise<Snapshot>>()
  private readonly firstOfSeason = new Map<number, string>()
  private readonly texts = new Map<string, Promise<string | undefined>>()
  private readonly searched = new Map<string, Searched>()
  private readonly searches = batched<Asked, Hits>((asked) => this.searchBlobs(asked))
  private readonly objects: Objects = {
    read: (id) => remember(this.texts, id, async () => blobText(await this.blob(id))),
    search: (query, files) => this.searches.load({ query, files }),
  }

  constructor(private readonly project: Project) {
    this.workTree = snapshotOf(project.tree)
  }

  /** `near` names an open commit that differs little from it, which only saves time. */
  at(commit: string, near = this.project.repository.head): Promise<Snapshot> {
    const { repository, tree } = this.project
    return remember(this.commits, commit, async () => {
      if (near !== undefined && commit !== repository.head) {
        const [base, changes] = await Promise.all([this.at(near), repository.changes(commit, near)])
        return new AtCommit(base, differencesOf(changes), this.objects)
      }
      const [changes, untracked] = await Promise.all([
        changesBetween(repository.git, commit, WORK_TREE),
        tree.untracked(),
      ])
      const differences = new Map([
        ...[...untracked].map((path) => [path, undefined] as const),
        ...differencesOf(changes),
      ])
      return differences.size > 0 ? new AtCommit(this.workTree, differences, this.objects) : this.workTree
    })
  }

  /** Old commits differ far less from one of their own season than from HEAD. */
  atSeasonOf({ id, committedAt }: Commit): Promise<Snapshot> {
    const first = remember(this.firstOfSeason, Math.floor(Date.parse(committedAt) / SEASON_MS), () => id)
    return this.at(id, first === id ? undefined : first)
  }

  /** A blob is read once for all the queries and commits that want it together, and no query sees it twice. */
  private async searchBlobs(asked: readonly Asked[]): Promise<(Hits | Failure)[]> {
    const askers = new Map<string, Query[]>()
    const queries = new Map<string, Query>()
    for (const { query, files } of asked) {
      const whole = remember(queries, query.key, () => ({ ...query, under: undefined, needsAll: true }))
      const { seen } = this.searchedFor(query)
      for (const [, id] of files) {
        if (!seen.has(id)) remember(askers, id, () => []).push(whole)
        seen.add(id)
      }
    }

    const scan = new Scan([...queries.values()])
    const inTurn = pLimit(BLOBS_AT_ONCE)
    const lost = new Map<string, unknown>()
    await Promise.all(
      [...askers].map(([id, own]) =>
        inTurn(() =>
          this.blob(id).then(
            ({ bytes }) => scan.show(id, bytes, own),
            (error: unknown) => lost.set(id, error),
          ),
        ),
      ),
    )
    for (const query of queries.values()) {
      const [known, { found, unsearched }] = [this.searchedFor(query), scan.hitsOf(query)]
      for (const [id, results] of found) known.found.set(id, results)
      for (const id of lost.keys()) known.seen.delete(id)
      known.unsearched.push(...unsearched)
    }

    return asked.map(({ query, files }) => {
      const { found, unsearched } = this.searchedFor(query)
      const error = files.map(([, id]) => lost.get(id)).find(Boolean)
      return error
        ? toFailure(error)
        : {
            found: new Map(files.flatMap(([path, id]) => (found.has(id) ? [[path, found.get(id) ?? []]] : []))),
            unsearched: files.flatMap(([path, id]) => (unsearched.includes(id) ? [path] : [])),
          }
    })
  }

  private searchedFor({ key }: Query): Searched {
    return remember(this.searched, key, (): Searched => ({ seen: new Set(), found: new Map(), unsearched: [] }))
  }

  private async blob(id: string): Promise<Blob> {
    const blob = await this.project.repository.blobs.withId(id)
    if (!blob) throw gitFailure(['cat-file'], 'an old version of a source file is missing')
    return blob
  }
}

/** By blob id. */
interface Searched {
  seen: Set<string>
  found: Map<string, string[]>
  unsearched: string[]
}

interface Asked {
  query: Query
  files: [path: string, id: string][]
}

function differencesOf(changes: FileChange[]): Differences {
  return new Map(changes.map((change) => [change.path, /^0+$/.test(change.oldMode) ? undefined : change]))
}
