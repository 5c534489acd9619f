import escapeRegExp from 'escape-string-regexp'
import { groupBy, remember } from '../support/collections'
import { decodeText } from '../support/encoding'
import type { Query } from './snapshot'

/** Anything larger is not searched. */
export const LARGEST_SEARCHED = 32 * 1024 * 1024

/** Runs many queries in one pass over some files. */
export class Scan {
  private readonly hits = new Map<Query, { found: Map<string, string[]>; unsearched: string[] }>()
  private readonly open: Map<Query['among'], Query[]>
  private gate?: { anyClue: RegExp; queries: number }
  private openQueries: number

  constructor(queries: readonly Query[]) {
    this.open = groupBy(queries, ({ among }) => among)
    this.openQueries = queries.length
  }

  get isDone(): boolean {
    return this.openQueries === 0
  }

  /** The queries that still want to see the file. */
  askersOf(path: string): Query[] {
    let askers: Query[] = []
    for (const [among, queries] of this.open) {
      if (among(path)) askers = askers.length === 0 ? queries : [...askers, ...queries]
    }
    return askers
  }

  /** A binary file has no results. */
  show(path: string, bytes: Buffer, askers: Query[]): void {
    const text = decodeText(bytes.subarray(0, LARGEST_SEARCHED))
    if (text === undefined) return
    if (bytes.length > LARGEST_SEARCHED) return this.skip(path, askers)

    const hasClue = askers.length < 3 || this.anyClue().test(text)
    for (const query of askers) {
      const mayMatch = query.clue === undefined || (hasClue && text.includes(query.clue))
      const results = mayMatch ? query.resultsIn(text) : []
      if (results.length === 0) continue
      this.hitsOf(query).found.set(path, results)
      if (!query.needsAll) this.close(query)
    }
  }

  skip(path: string, askers: Query[]): void {
    for (const { unsearched } of askers.map((query) => this.hitsOf(query)))
      if (unsearched.length < 10) unsearched.push(path)
  }

  hitsOf(query: Query): { found: Map<string, string[]>; unsearched: string[] } {
    return remember(this.hits, query, () => ({ found: new Map(), unsearched: [] }))
  }

  private close(query: Query): void {
    const others = this.open.get(query.among)?.filter((other) => other !== query) ?? []
    if (others.length > 0) this.open.set(query.among, others)
    else this.open.delete(query.among)
    this.openQueries--
  }

  /** Fewer clues are found faster, but a new pattern after each find would cost more than it saves. */
  private anyClue(): RegExp {
    if (!this.gate || this.openQueries <= this.gate.queries / 2) {
      const clues = [...this.open.values()].flat().flatMap(({ clue }) => clue ?? [])
      this.gate = { anyClue: new RegExp(clues.map(escapeRegExp).join('|')), queries: this.openQueries }
    }
    return this.gate.anyClue
  }
}
