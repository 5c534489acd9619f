import { randomUUID } from 'node:crypto'
import type { Cache } from '../../support/cache'
import type { ScanHits } from './scan'
import type { Query } from './snapshot'

/** The files of one work tree, as the last run saw them. */
interface Listing {
  /** Part of each scan's key, so that no scan is read against another listing than its own. */
  id: string
  /** Goes up whenever a file has changed, come or gone. */
  generation: number
  /** Each file's signature, and the generation in which it got that one. */
  files: [path: string, signature: string, since: number][]
}

interface EarlierScan {
  generation: number
  candidates: string[]
  /** The match at which it stopped, and beyond which it knows nothing. */
  stoppedAt?: string
}

/**
 * Remembers in which files of the work tree a query found nothing, so that a later run reads only the others and those that
 * have changed. It stores no results: every file that could match is searched again.
 */
export class EarlierScans {
  private readonly id: string
  private readonly generation: number
  private readonly since: Map<string, number>

  /** A file without a signature always counts as changed. */
  constructor(
    private readonly cache: Cache,
    root: string,
    signatures: [path: string, signature: string][],
  ) {
    const last = (cache.get('searches', [root]) ?? { id: randomUUID(), generation: 0, files: [] }) as Listing
    const [known, next] = [new Map(last.files.map((file) => [file[0], file])), last.generation + 1]
    const files = signatures.map(([path, signature]): Listing['files'][number] => {
      const file = known.get(path)
      return file?.[1] === signature ? file : [path, signature, next]
    })
    const hasChanged = files.length !== known.size || files.some(([, , since]) => since === next)
    this.id = last.id
    this.generation = hasChanged ? next : last.generation
    this.since = new Map(files.map(([path, , since]) => [path, since]))
    if (hasChanged) cache.set('searches', [root], { id: this.id, generation: next, files } satisfies Listing)
  }

  /** Narrows the queries that cover a file to those that might match in it. */
  filterFor(queries: readonly Query[]): (path: string, covering: Query[]) => Query[] {
    const scans = new Map<Query, { generation: number; candidates: Set<string> }>()
    for (const query of queries) {
      const scan = this.cache.get('searches', this.keyOf(query)) as EarlierScan | undefined
      const isUsable = scan && (scan.stoppedAt === undefined || this.changedIn(scan.stoppedAt) <= scan.generation)
      if (isUsable) scans.set(query, { generation: scan.generation, candidates: new Set(scan.candidates) })
    }
    if (scans.size === 0) return (_, covering) => covering
    return (path, covering) => {
      const changedIn = this.changedIn(path)
      return covering.filter((query) => {
        const scan = scans.get(query)
        return !scan || changedIn > scan.generation || scan.candidates.has(path)
      })
    }
  }

  note(query: Query, { found, candidates }: ScanHits): void {
    if (!query.clues) return
    const [stoppedAt] = query.needsAll ? [] : found.keys()
    const scan = {
      generation: this.generation,
      candidates: candidates.filter((path) => this.since.has(path)),
      stoppedAt,
    }
    this.cache.set('searches', this.keyOf(query), scan satisfies EarlierScan)
  }

  private changedIn(path: string): number {
    return this.since.get(path) ?? Infinity
  }

  private keyOf({ key, clues, needsAll = false }: Query): unknown[] {
    return [this.id, key, clues, needsAll]
  }
}
