import escapeRegExp from 'escape-string-regexp'
import { groupBy, remember } from '../../support/collections'
import { decodeText } from '../../support/encoding'
import type { Query } from './snapshot'

/** Anything larger is not searched. */
export const LARGEST_SEARCHED = 32 * 1024 * 1024

// A binary file nearly always shows it in these first bytes, which spares decoding the rest.
const OPENING = 1024
// One plain text is found many times faster than one of several.
const FEWEST_FOR_ONE_READING = 12

/** Runs many queries in one pass over some files. */
export class Scan {
  private readonly hits = new Map<Query, { found: Map<string, string[]>; unsearched: string[] }>()
  /** By the place that they keep to, and then by their test. */
  private readonly open = new Map<string, Map<Query['among'], Query[]>>()
  private readonly clues = new Map<Query, RegExp>()
  private gate?: { anyClue: RegExp; queries: number }
  private openQueries: number

  constructor(queries: readonly Query[]) {
    for (const [place, own] of groupBy(queries, ({ under = '' }) => under)) {
      this.open.set(
        place,
        groupBy(own, ({ among }) => among),
      )
    }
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
    if (decodeText(bytes.subarray(0, OPENING)) === undefined) return
    const text = decodeText(bytes.subarray(0, LARGEST_SEARCHED))
    if (text === undefined) return
    if (bytes.length > LARGEST_SEARCHED) {
      this.skip(path, askers)
      return
    }

    const mayMatch = this.sieveFor(text, askers)
    for (const query of askers) {
      const results = mayMatch(query) ? query.resultsIn(text) : []
      if (results.length === 0) continue
      this.hitsOf(query).found.set(path, results)
      if (!query.needsAll) this.close(query)
    }
  }

  skip(path: string, askers: Query[]): void {
    for (const { unsearched } of askers.map((query) => this.hitsOf(query))) {
      if (unsearched.length < 10) unsearched.push(path)
    }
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

  /** With many queries, one reading of the text finds all their clues. */
  private sieveFor(text: string, askers: Query[]): (query: Query) => boolean {
    const hasOwnClue = (query: Query): boolean =>
      !query.clues || remember(this.clues, query, () => anyOf(query.clues ?? [], 'i')).test(text)
    if (askers.length < FEWEST_FOR_ONE_READING) return hasOwnClue

    // Fewer clues are found faster, but a new pattern after each find would cost more than it saves.
    if (!this.gate || this.openQueries <= this.gate.queries / 2) {
      const open = [...(this.open.get('')?.values() ?? [])].flat()
      this.gate = {
        anyClue: anyOf(
          open.flatMap(({ clues = [] }) => clues),
          'gi',
        ),
        queries: this.openQueries,
      }
    }
    const [{ anyClue }, seen] = [this.gate, new Set<string>()]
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

/** The longest come first, so that a match holds every shorter text that starts at its place. */
export function anyOf(texts: string[], flags: string): RegExp {
  const longestFirst = [...new Set(texts)].sort((left, right) => right.length - left.length)
  return new RegExp(longestFirst.map(escapeRegExp).join('|') || '(?!)', flags)
}
