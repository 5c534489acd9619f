import escapeRegExp from 'escape-string-regexp'
import { groupBy, remember } from '../support/collections'
import { decodeText } from '../support/encoding'
import type { Query } from './snapshot'

/** Anything larger is not searched. */
export const LARGEST_SEARCHED = 32 * 1024 * 1024

/** Runs many queries in one pass over some files. */
export class Scan {
  private readonly hits = new Map<Query, { found: Map<string, string[]>; unsearched: string[] }>()
  /** By the place that they keep to, and then by their test. */
  private readonly open = new Map<string, Map<Query['among'], Query[]>>()
  private gate?: { anyClue: RegExp; queries: number }
  private openQueries: number

  constructor(queries: readonly Query[]) {
    for (const [place, own] of groupBy(queries, ({ under = '' }) => under))
      this.open.set(
        place,
        groupBy(own, ({ among }) => among),
      )
    this.openQueries = queries.length
  }

  get isDone(): boolean {
    return this.openQueries === 0
  }

  /** The queries that still want to see the file. */
  askersOf(path: string): Query[] {
    let askers: Query[] = []
    for (let end = path.length; end >= 0; end = end === 0 ? -1 : Math.max(0, path.lastIndexOf('/', end - 1))) {
      for (const [among, queries] of this.open.get(path.slice(0, end)) ?? []) {
        if (among(path)) askers = askers.length === 0 ? queries : [...askers, ...queries]
      }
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
      const mayMatch = query.clue === undefined || ((hasClue || !isGated(query)) && query.clue.test(text))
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
    const open = this.open.get(query.under ?? '')
    const others = open?.get(query.among)?.filter((other) => other !== query) ?? []
    if (others.length > 0) open?.set(query.among, others)
    else open?.delete(query.among)
    this.openQueries--
  }

  /** Fewer clues are found faster, but a new pattern after each find would cost more than it saves. */
  private anyClue(): RegExp {
    if (!this.gate || this.openQueries <= this.gate.queries / 2) {
      const clues = [...(this.open.get('')?.values() ?? [])]
        .flat()
        .filter(isGated)
        .flatMap(({ clue }) => clue?.source ?? [])
      this.gate = { anyClue: new RegExp(clues.join('|')), queries: this.openQueries }
    }
    return this.gate.anyClue
  }
}

/** Those that see nearly every file share one test of their clues. */
function isGated({ under, clue }: Query): boolean {
  return !under && clue?.ignoreCase === false
}
