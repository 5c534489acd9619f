// Records what some code reads from a snapshot, as plain data. Until a change touches those reads, the code gives the same result.
import { posix } from 'node:path'
import type { Cache } from '../../support/cache'
import { realPathIn, type Hits, type Query, type Snapshot } from './snapshot'

export interface Reads {
  /** The base names of the paths that it looked for, in lower case. */
  names: string[]
  /** For each listing, a text that every path in it has. The empty text stands for any path. */
  listings: string[]
  /** The files whose text it read. */
  files: string[]
  searches: NotedSearch[]
}

export type NotedSearch = Pick<Query, 'under' | 'clues' | 'decidedBy'>

export function nameOf(path: string): string {
  return posix.basename(path).toLowerCase()
}

/** Passes each question on to a snapshot, and notes what the answer depends on. */
export class ReadRecorder implements Snapshot {
  private readonly names = new Set<string>()
  private readonly listings = new Set<string>()
  private readonly readFiles = new Set<string>()
  private readonly searches = new Map<string, NotedSearch>()
  private isComplete = true

  /** `files` are those that were read beforehand. */
  constructor(
    private readonly snapshot: Snapshot,
    files: string[] = [],
  ) {
    for (const path of files) this.readFiles.add(path)
  }

  /** Undefined after `markIncomplete`. */
  reads(): Reads | undefined {
    if (!this.isComplete) return undefined
    const { names, listings, readFiles, searches } = this
    return { names: [...names], listings: [...listings], files: [...readFiles], searches: [...searches.values()] }
  }

  /** The code was cut short, or read something whose changes git does not show. */
  markIncomplete(): void {
    this.isComplete = false
  }

  get cache(): Cache {
    return this.snapshot.cache
  }

  has(path: string): boolean {
    return this.snapshot.has(this.lookedFor(path))
  }

  hasFile(path: string): boolean {
    return this.snapshot.hasFile(this.lookedFor(path))
  }

  isFolder(path: string): boolean {
    return this.snapshot.isFolder(this.lookedFor(path))
  }

  linkTarget(path: string): Promise<string | undefined> {
    return this.snapshot.linkTarget(this.lookedFor(path))
  }

  leadsAway(path: string): boolean {
    return this.snapshot.leadsAway(this.lookedFor(path))
  }

  isIgnored(path: string): Promise<boolean> {
    return this.snapshot.isIgnored(this.lookedFor(path))
  }

  named(name: string): Promise<string[]> {
    return this.snapshot.named(this.lookedFor(name))
  }

  tracked(): ReadonlyMap<string, unknown> {
    this.markIncomplete()
    return this.snapshot.tracked()
  }

  entries(folder: string): string[] {
    this.listings.add(folder === '.' ? '' : folder)
    return this.snapshot.entries(folder)
  }

  files(isWanted: (path: string) => boolean, clue = ''): Promise<string[]> {
    this.listings.add(clue)
    return this.snapshot.files(isWanted, clue)
  }

  async read(path: string): Promise<string | undefined> {
    this.readFiles.add(await realPathIn(this.snapshot, path))
    return this.snapshot.read(path)
  }

  readLocal(path: string): Promise<string | undefined> {
    this.markIncomplete()
    return this.snapshot.readLocal(path)
  }

  readOrFail(path: string): Promise<string | undefined> {
    this.markIncomplete()
    return this.snapshot.readOrFail(path)
  }

  async search(query: Query): Promise<Hits> {
    const { key, under, clues, decidedBy, needsAll } = query
    const hits = await this.snapshot.search(query)
    for (const path of hits.unsearched) this.readFiles.add(path)
    // A search for any one match stays answered for as long as that match stays.
    const [place = under] = needsAll ? [] : hits.found.keys()
    this.searches.set(JSON.stringify([key, place]), { under: place, clues, decidedBy })
    return hits
  }

  private lookedFor(path: string): string {
    this.names.add(nameOf(path))
    return path
  }
}
