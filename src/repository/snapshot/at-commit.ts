import { posix } from 'node:path'
import type { FileChange } from '../git/changes'
import type { Cache } from '../../support/cache'
import { remember } from '../../support/collections'
import type { Failure } from '../../support/failure'
import { entriesByFolder } from '../../support/paths'
import { compareText } from '../../support/text'
import type { ScanHits } from './scan'
import { realPathIn, type Hits, type Query, type Snapshot } from './snapshot'

/** For each path at which a commit differs from its base, what the commit has there: a blob, a submodule, or nothing. */
export type Differences = ReadonlyMap<string, Pick<FileChange, 'oldId' | 'oldMode'> | undefined>

/** Hits with the files that git could not give, as in a damaged clone. */
export type WithUnread<Found extends Hits> = Found & { unread?: [path: string, cause: Failure][] }

/** Access to old versions of files, by blob id. */
export interface Objects {
  read: (id: string) => Promise<string | undefined>
  /** Searches some files, given as their paths and ids. */
  search: (query: Query, files: [path: string, id: string][]) => Promise<WithUnread<ScanHits>>
}

const isFile = (mode: string): boolean => mode.startsWith('100')

/** A commit, stored as its differences from a base snapshot, so that its cost does not grow with the repository. */
export class AtCommit implements Snapshot {
  private readonly searches = new Map<string, Promise<WithUnread<Hits>>>()
  private readonly folders = new Map<string, boolean>()
  private readonly changedByName = new Map<string, string[]>()
  private trackedFiles?: Map<string, unknown>
  private byFolder?: Map<string, string[]>

  constructor(
    private readonly base: Snapshot,
    private readonly differences: Differences,
    private readonly objects: Objects,
    /** This commit and its base. Absent where the base is the work tree, which may change. */
    private readonly commits?: [string, string],
  ) {}

  get cache(): Cache {
    return this.base.cache
  }

  /** The files that may differ from the work tree. */
  changedFiles(): string[] {
    return [...this.differences.keys(), ...(this.base instanceof AtCommit ? this.base.changedFiles() : [])]
  }

  has(path: string): boolean {
    if (this.differences.get(path)) return true
    const changed = this.changed().get(path)
    if (!changed) return !this.differences.has(path) && this.base.has(path)
    const isThere = (entry: string): boolean => this.has(entry)
    return remember(this.folders, path, () => changed.some(isThere) || this.base.entries(path).some(isThere))
  }

  hasFile(path: string): boolean {
    return this.differences.has(path) ? this.differences.get(path) !== undefined : this.base.hasFile(path)
  }

  tracked(): ReadonlyMap<string, unknown> {
    return (this.trackedFiles ??= new Map(
      [...this.base.tracked(), ...this.differences].filter(([path]) => this.hasFile(path)),
    ))
  }

  async linkTarget(path: string): Promise<string | undefined> {
    if (!this.differences.has(path)) return this.base.linkTarget(path)
    const entry = this.differences.get(path)
    const target = entry?.oldMode === '120000' ? await this.objects.read(entry.oldId) : undefined
    return target && posix.join(posix.isAbsolute(target) ? '..' : posix.dirname(path), target)
  }

  isFolder(path: string): boolean {
    if (this.differences.get(path)) return false
    return this.changed().has(path) ? this.has(path) : this.base.isFolder(path)
  }

  entries(folder: string): string[] {
    const [kept, changed] = [this.base.entries(folder), this.changed().get(folder)]
    if (!changed) return kept
    return [...new Set([...kept, ...changed])].filter((path) => this.has(path)).sort()
  }

  async named(name: string): Promise<string[]> {
    // Few names are asked of each of many commits, so an index by name would cost more than it saves.
    const isNamed = (path: string): boolean =>
      (path.at(-name.length - 1) ?? '/') === '/' && path.slice(-name.length).toLowerCase() === name.toLowerCase()
    const changed = remember(this.changedByName, name, () =>
      [...this.changed().values()].flatMap((entries) => entries.filter(isNamed)),
    )
    const paths = [...(await this.base.named(name)), ...changed]
    return [...new Set(paths)].filter((path) => this.has(path)).sort()
  }

  async files(isWanted: (path: string) => boolean): Promise<string[]> {
    const kept = (await this.base.files(isWanted)).filter((path) => !this.differences.has(path))
    const own = [...this.differences].flatMap(([path, entry]) => (entry && isWanted(path) ? [path] : []))
    return [...kept, ...own].sort()
  }

  async read(path: string): Promise<string | undefined> {
    const entry = this.differences.get(path)
    if (entry) return isFile(entry.oldMode) ? this.objects.read(entry.oldId) : undefined
    return this.differences.has(path) ? undefined : this.base.read(path)
  }

  readLocal(path: string): Promise<string | undefined> {
    return this.differences.has(path) ? this.read(path) : this.base.readLocal(path)
  }

  async readOrFail(path: string): Promise<string | undefined> {
    return this.read(await realPathIn(this, path))
  }

  async search(query: Query): Promise<Hits> {
    const { unread: [first] = [], ...hits } = await this.searchReadable(query)
    if (first) throw first[1]
    return hits
  }

  isIgnored(path: string): Promise<boolean> {
    return this.base.isIgnored(path)
  }

  leadsAway(path: string): boolean {
    return this.base.leadsAway(path)
  }

  /** It does not fail for a lost file: which commit serves as a base is chance, and the one that asks may not have that file. */
  private searchReadable(query: Query): Promise<WithUnread<Hits>> {
    return remember(this.searches, `${String(query.needsAll)} ${query.key}`, () => this.searchOnce(query))
  }

  private async searchOnce(query: Query): Promise<WithUnread<Hits>> {
    const ofBase: Promise<WithUnread<Hits>> =
      this.base instanceof AtCommit ? this.base.searchReadable(query) : this.base.search(query)
    const [inBase, own] = await Promise.all([ofBase, this.searchDifferences(query)])
    const isKept = (path: string): boolean => !this.differences.has(path)
    const found = [...[...inBase.found].filter(([path]) => isKept(path)), ...own.found]
    // The base's search stopped at its first match, in a file that differs here. Other files may match too.
    if (found.length === 0 && inBase.found.size > 0 && !query.needsAll) {
      return this.searchReadable({ ...query, needsAll: true })
    }
    return {
      found: new Map(found.sort(([left], [right]) => compareText(left, right))),
      unsearched: [...inBase.unsearched.filter(isKept), ...own.unsearched],
      unread: [...(inBase.unread ?? []).filter(([path]) => isKept(path)), ...(own.unread ?? [])],
    }
  }

  /** The cache names the few files worth searching, so that the others are not read again. */
  private async searchDifferences(query: Query): Promise<WithUnread<Hits>> {
    const key = this.commits && query.clues && [this.commits, query.key, query.clues]
    const known = key && (this.cache.get('searches', key) as string[] | undefined)
    const files: [string, string][] = []
    const submodules: string[] = []
    for (const path of known ?? this.differences.keys()) {
      const entry = this.differences.get(path)
      if (!entry || !query.among(path)) continue
      if (isFile(entry.oldMode)) files.push([path, entry.oldId])
      else if (entry.oldMode === '160000') submodules.push(path)
    }
    const { found, unsearched, candidates, unread } = await this.objects.search(query, files)
    if (key && !known && !unread?.length) this.cache.set('searches', key, [...candidates, ...submodules])
    return { found, unsearched: [...unsearched, ...submodules], unread }
  }

  /** The files that differ, and their ancestor folders, grouped by parent folder. */
  private changed(): Map<string, string[]> {
    return (this.byFolder ??= entriesByFolder(this.differences.keys()))
  }
}
