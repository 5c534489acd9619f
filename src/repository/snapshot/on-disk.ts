import type DataLoader from 'dataloader'
import { posix } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { WorkTree } from '../project/work-tree'
import { NO_CACHE, type Cache } from '../../support/cache'
import { groupBy, remember } from '../../support/collections'
import { Failure } from '../../support/failure'
import { foldersAbove } from '../../support/paths'
import { signatureOf } from '../cache/signature'
import { EarlierScans } from './earlier-scans'
import { LARGEST_SEARCHED, Scan } from './scan'
import { withFolders, type Hits, type Query, type Snapshot } from './snapshot'

const FILES_BETWEEN_YIELDS = 200
// Keyed by the run's own work tree, so an entry ends with its run.
const snapshots = new WeakMap<WorkTree, Snapshot>()

/** The work tree as it stands, with the files that are not tracked yet. */
export function snapshotOf(tree: WorkTree): Snapshot {
  return remember(snapshots, tree, () => new OnDisk(tree))
}

/** The same, with nothing remembered from earlier reads. */
export function freshSnapshotOf(tree: WorkTree): Snapshot {
  return new OnDisk(tree)
}

class OnDisk implements Snapshot {
  private readonly texts = new Map<string, Promise<string | undefined>>()
  private readonly listings = new Map<string, string[]>()
  private readonly presence = new Map<string, boolean>()
  private readonly searches: DataLoader<Query, Hits, unknown>
  private byName?: Promise<Map<string, string[]>>
  private earlierScans?: EarlierScans

  constructor(private readonly tree: WorkTree) {
    this.searches = tree.activity.batchedWhenIdle<Query, Hits>(
      (queries) => this.searchAll(queries),
      ({ key, needsAll = false }) => `${String(needsAll)} ${key}`,
    )
  }

  get cache(): Cache {
    return this.tree.cache
  }

  has(path: string): boolean {
    return remember(this.presence, path, () => {
      const ancestors = foldersAbove(path)
      if (ancestors.some((folder) => (this.tree.tracked.get(folder)?.kind ?? 'file') !== 'file')) return true
      if (this.tree.tracked.has(path)) return this.tree.hasContent(path)
      // `git mv` leaves the emptied folder behind.
      const isThere = this.isFolder(path)
        ? this.entries(path).some((entry) => this.has(entry))
        : this.tree.isOnDisk(path)
      // Some file systems ignore letter case, and git does not.
      const realPath = isThere ? this.tree.realPathOf(path) : path
      return isThere && (realPath === path || realPath.toLowerCase() !== path.toLowerCase())
    })
  }

  hasFile(path: string): boolean {
    return this.tree.hasContent(path)
  }

  tracked(): WorkTree['tracked'] {
    return this.tree.tracked
  }

  linkTarget(path: string): Promise<string | undefined> {
    return Promise.resolve(this.tree.linkTarget(path))
  }

  isFolder(path: string): boolean {
    return this.tree.isFolder(path)
  }

  entries(folder: string): string[] {
    return remember(this.listings, folder, () => this.tree.entries(folder))
  }

  async named(name: string): Promise<string[]> {
    this.byName ??= this.paths().then((paths) =>
      groupBy(withFolders(paths), (path) => posix.basename(path).toLowerCase()),
    )
    return (await this.byName).get(name.toLowerCase())?.filter((path) => this.has(path)) ?? []
  }

  async files(isWanted: (path: string) => boolean): Promise<string[]> {
    return (await this.paths()).filter((path) => isWanted(path) && this.tree.hasContent(path))
  }

  read(path: string): Promise<string | undefined> {
    return remember(this.texts, path, () => this.tree.tryReadText(path))
  }

  readLocal(path: string): Promise<string | undefined> {
    return this.tree.tryReadLocalText(path)
  }

  async readOrFail(path: string): Promise<string | undefined> {
    return (await this.tree.readLocal(path))?.text
  }

  search(query: Query): Promise<Hits> {
    return this.searches.load(query)
  }

  /** A pattern such as `dist/` matches a missing path only if that is written as a folder, so both forms are tried. */
  async isIgnored(path: string): Promise<boolean> {
    return (await Promise.all([path, `${path}/`].map((form) => this.tree.matchesIgnoreRule(form)))).includes(true)
  }

  leadsAway(path: string): boolean {
    return this.tree.leadsAway(path)
  }

  private async paths(): Promise<string[]> {
    return [...this.tree.tracked.keys(), ...(await this.tree.untracked())]
  }

  /** Whether git tracks a file is part of its signature, since that decides where in a scan it comes. */
  private compareWithLastRun(paths: string[]): EarlierScans {
    const { root, tracked } = this.tree
    const signatures = paths.flatMap((path): [string, string][] => {
      const { kind = 'untracked', sparse = false } = tracked.get(path) ?? {}
      const signature = sparse || kind === 'submodule' ? undefined : signatureOf(`${root}/${path}`)
      return signature ? [[path, `${kind} ${signature}`]] : []
    })
    return new EarlierScans(this.cache, root, signatures)
  }

  private async searchAll(queries: readonly Query[]): Promise<(Hits | Failure)[]> {
    const [scan, read] = [new Scan(queries), await this.tree.scanner(LARGEST_SEARCHED + 1)]
    const paths = await this.paths()
    const earlier = this.cache === NO_CACHE ? undefined : (this.earlierScans ??= this.compareWithLastRun(paths))
    const worthTrying = earlier?.filterFor(queries)
    let filesRead = 0
    for (const path of paths) {
      if (scan.isDone) break
      const [covering, entry] = [scan.queriesFor(path), this.tree.tracked.get(path)]
      const wanting = worthTrying?.(path, covering) ?? covering
      if (wanting.length === 0) continue
      const bytes = read(path)
      if (bytes) scan.search(path, bytes, wanting)
      else if (entry?.sparse || entry?.kind === 'submodule') scan.skip(path, wanting)
      else scan.keepAsCandidate(path, wanting)
      // Yield to the event loop, so that other tasks can start git processes, which run while this reads on.
      if (++filesRead % FILES_BETWEEN_YIELDS === 0) await setImmediate()
    }
    return queries.map((query) => {
      const hits = scan.hitsOf(query)
      earlier?.note(query, hits)
      const isCut =
        (query.needsAll ?? hits.found.size === 0) && hits.unsearched.some((path) => this.tree.tracked.get(path)?.sparse)
      return isCut
        ? new Failure('git-failed', 'This sparse checkout lacks some of the source.', 'Check out every file.')
        : hits
    })
  }
}
