import escapeRegExp from 'escape-string-regexp'
import { groupBy, remember } from '../../support/collections'
import { decodeText } from '../../support/text'
import type { Hits, Query } from './snapshot'

/** Anything larger is not searched. */
export const LARGEST_SEARCHED = 32 * 1024 * 1024

// A binary file nearly always shows it in these first bytes, which spares decoding the rest.
const SNIFFED_BYTES = 1024
// A search for one string is many times faster than one for any of several, so joining them pays only from here on.
const FEWEST_FOR_ONE_PATTERN = 12

/** Runs many queries in one pass over some files. */
export class Scan {
  /** The queries that are not answered yet, by their `under` and then by their `among`. */
  private readonly open: Map<string, Map<Query['among'], Query[]>>
  private readonly clues = new Map<Query, RegExp>()
  private allClues?: { anyClue: RegExp; queries: number }
  private openQueries: number

  constructor(
    queries: readonly Query[],
    private readonly hits: Map<Query, Hits> = new Map(),
  ) {
    const byPlace = groupBy(queries, ({ under = '' }) => under)
    this.open = new Map([...byPlace].map(([place, own]) => [place, groupBy(own, ({ among }) => among)]))
    this.openQueries = queries.length
  }

  get isDone(): boolean {
    return this.openQueries === 0
  }

  /** The unanswered queries that cover the file. */
  queriesFor(path: string): Query[] {
    let wanting: Query[] = []
    for (let end = path.length; end >= 0; end = end === 0 ? -1 : Math.max(0, path.lastIndexOf('/', end - 1))) {
      for (const [among, queries] of this.open.get(path.slice(0, end)) ?? []) {
        if (among(path)) wanting = wanting.length === 0 ? queries : [...wanting, ...queries]
      }
    }
    return wanting
  }

  /** A binary file has no results. */
  search(path: string, bytes: Buffer, queries: Query[]): void {
    if (decodeText(bytes.subarray(0, SNIFFED_BYTES)) === undefined) return
    const text = decodeText(bytes.subarray(0, LARGEST_SEARCHED))
    if (text === undefined) return
    if (bytes.length > LARGEST_SEARCHED) {
      for (const query of queries) this.hitsOf(query).unsearched.push(path)
      return
    }

    const mayMatch = this.clueTestFor(text, queries)
    for (const query of queries) {
      const results = mayMatch(query) ? query.resultsIn(text) : []
      if (results.length === 0) continue
      this.hitsOf(query).found.set(path, results)
      if (!query.needsAll) this.close(query)
    }
  }

  skip(path: string, queries: Query[]): void {
    for (const { unsearched } of queries.map((query) => this.hitsOf(query))) {
      if (unsearched.length < 10) unsearched.push(path)
    }
  }

  hitsOf(query: Query): Hits {
    return remember(this.hits, query, () => ({ found: new Map(), unsearched: [] }))
  }

  private close(query: Query): void {
    const open = this.open.get(query.under ?? '')
    const others = open?.get(query.among)?.filter((other) => other !== query) ?? []
    if (others.length > 0) open?.set(query.among, others)
    else open?.delete(query.among)
    this.openQueries--
  }

  /** Tells whether the text has a query's clues. With many queries, one pattern finds the clues of all. */
  private clueTestFor(text: string, queries: Query[]): (query: Query) => boolean {
    const hasOwnClue = (query: Query): boolean =>
      !query.clues || remember(this.clues, query, () => anyOf(query.clues ?? [], 'i')).test(text)
    if (queries.length < FEWEST_FOR_ONE_PATTERN) return hasOwnClue

    // A pattern with fewer clues is faster, but costly to build, so it is rebuilt only once half the queries are answered.
    if (!this.allClues || this.openQueries <= this.allClues.queries / 2) {
      const clues = [...(this.open.get('')?.values() ?? [])].flat().flatMap((query) => query.clues ?? [])
      this.allClues = { anyClue: anyOf(clues, 'gi'), queries: this.openQueries }
    }
    const [{ anyClue }, seen] = [this.allClues, new Set<string>()]
    for (let match = anyClue.exec(text); match; match = anyClue.exec(text)) {
      seen.add(match[0].toLowerCase())
      anyClue.lastIndex = match.index + 1
    }
    const present = [...seen].join('\n')
    return (query) =>
      query.under || !query.clues
        ? hasOwnClue(query)
        : present !== '' && query.clues.some((clue) => present.includes(clue.toLowerCase()))
  }
}

/** A pattern for any of the texts. The longest come first, so that a match includes each shorter text that starts there too. */
export function anyOf(texts: string[], flags: string): RegExp {
  const longestFirst = [...new Set(texts)].sort((left, right) => right.length - left.length)
  return new RegExp(longestFirst.map(escapeRegExp).join('|') || '(?!)', flags)
}
