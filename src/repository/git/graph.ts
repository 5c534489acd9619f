import type DataLoader from 'dataloader'
import { batched } from '../../support/batch'
import { cached, type Cache } from '../../support/cache'
import { reachable, remember } from '../../support/collections'
import { cacheAt, countCommits, EVERY_COMMIT, type Counting } from './commits'
import { MOST_ARGUMENTS, type Git } from './git'

// For fewer counts, a git process each is faster than reading the graph.
const FEWEST_FOR_A_GRAPH = 5

// An ancestor of the floor stays excluded, even if the tip reaches it.
const [REACHED, EXCLUDED] = [1, 2]

/** The commits by their position, which is far faster to walk than their ids. Parents beyond the range are left out. */
interface NumberedCommits {
  ids: string[]
  positions: Map<string, number>
  parents: number[][]
}

function numbered(parents: ReadonlyMap<string, string[]>): NumberedCommits {
  const ids = [...parents.keys()]
  const positions = new Map(ids.map((id, position) => [id, position]))
  return { ids, positions, parents: [...parents.values()].map((own) => own.flatMap((id) => positions.get(id) ?? [])) }
}

/** A part of the commit graph, held in memory. */
export class CommitRange {
  private readonly ancestries = new Map<string, Set<string>>()
  private numbering?: NumberedCommits
  private oldestFirst?: [id: string, parents: string[]][]

  constructor(
    /** The `git rev-list` arguments that select it. */
    readonly revisions: string[],
    /** The parents of each commit. Newest first, and never a parent before its child. */
    readonly parents: ReadonlyMap<string, string[]>,
  ) {}

  static async read(git: Git, revisions: string[]): Promise<CommitRange> {
    const lines = (await git.text(['rev-list', '--parents', '--date-order', ...revisions, '--'])).split('\n')
    const commits = lines.filter(Boolean).map((line) => line.split(' '))
    return new CommitRange(revisions, new Map(commits.map(([id = '', ...parents]) => [id, parents])))
  }

  /** The commit and its ancestors, as far back as the range reaches. */
  ancestry(commit: string): ReadonlySet<string> {
    return remember(this.ancestries, commit, () => reachable(this.parents, [commit]))
  }

  /** Oldest first, the commit and those up to `tip` that descend from it. */
  *descendants(commit: string, tip: string): Generator<string> {
    const commits = (this.oldestFirst ??= [...this.parents].reverse())
    const [found, reached] = [new Set([commit]), this.ancestry(tip)]
    yield commit
    for (const [id, parents] of commits.slice(commits.findIndex(([each]) => each === commit) + 1)) {
      if (!parents.some((parent) => found.has(parent)) || !reached.has(id)) continue
      found.add(id)
      yield id
    }
  }

  /** Whether it holds both commits and all of `floor..tip`. */
  covers(floor: string, tip: string): boolean {
    const oldest = /^(\w+)\^@$/.exec(this.revisions.at(-1) ?? '')?.[1]
    return (
      this.parents.has(floor) && this.parents.has(tip) && (oldest === undefined || this.ancestry(floor).has(oldest))
    )
  }

  /** Newest first, one chain of parents from `tip` back to `floor`, through first parents where it can. */
  descent(floor: string, tip: string): string[] {
    const lines = new Map<string, string | undefined>([[floor, undefined]])
    for (const [id, parents] of [...this.parents].reverse()) {
      const parent = parents.find((each) => lines.has(each))
      if (parent !== undefined) lines.set(id, parent)
    }
    const line: string[] = []
    for (let id: string | undefined = tip; id !== undefined; id = lines.get(id)) line.push(id)
    return line
  }

  /** Newest first, the commits of `floor..tip`. */
  between(floor: string, tip: string): string[] {
    const marks = this.marksBetween(floor, tip)
    return this.numbered.ids.filter((_, position) => marks[position] === REACHED)
  }

  /** The same commits as a test, with the oldest of them. Thousands of files may each have their own floor. */
  spanOf(floor: string, tip: string): { has: (commit: string) => boolean; oldest?: string } {
    const marks = this.marksBetween(floor, tip)
    const oldest = this.numbered.ids[marks.lastIndexOf(REACHED)]
    return { has: (commit) => marks[this.positionOf(commit)] === REACHED, oldest }
  }

  /** From 0 for the newest. A commit beyond the range comes after all. */
  positionOf(commit: string): number {
    return this.numbered.positions.get(commit) ?? this.parents.size
  }

  private get numbered(): NumberedCommits {
    return (this.numbering ??= numbered(this.parents))
  }

  private marksBetween(floor: string, tip: string): Uint8Array {
    const { parents } = this.numbered
    const [start, end] = [this.positionOf(tip), this.positionOf(floor)]
    const marks = new Uint8Array(parents.length)
    marks[start] = REACHED
    marks[end] = EXCLUDED
    for (let at = Math.min(start, end), last = start; at <= last; at++) {
      const mark = marks[at] ?? 0
      for (const parent of parents[at] ?? []) {
        marks[parent] = Math.max(marks[parent] ?? 0, mark)
        if (mark === REACHED) last = Math.max(last, parent)
      }
    }
    return marks
  }
}

/** Answers questions about ancestry. Those that are asked together share one `git rev-list`. */
export class CommitGraph {
  private readonly loader = batched(
    async (ranges: readonly string[][]) => {
      const known = this.read.find((earlier) => ranges.every(([floor = '', tip = '']) => earlier.covers(floor, tip)))
      const range = known ?? (await CommitRange.read(this.git, await this.revisionsFrom(ranges)))
      if (!known) this.read.push(range)
      return ranges.map(() => range)
    },
    (range) => range.join(),
  )
  private readonly read: CommitRange[] = []
  private readonly counts = new Map<string, DataLoader<string, number, unknown>>()

  constructor(
    private readonly git: Git,
    private readonly cache: Cache,
  ) {}

  /** A range that holds both commits and all of `floor..tip`. It may reach further back. */
  since(floor: string, tip: string): Promise<CommitRange> {
    return this.loader.load([floor, tip])
  }

  /** Counts `floor..tip`. In a monorepo, hundreds of files ask at once. */
  count(floor: string, tip: string, counting: Counting): Promise<number> {
    if (floor === tip) return Promise.resolve(0)
    const isFiltered = counting.firstParent || counting.scope.length > 0
    if (isFiltered) return countCommits(this.git, [tip, `^${floor}`], counting)
    const counts = remember(this.counts, tip, () => batched((floors) => this.countAll(floors, tip)))
    return cached(cacheAt(this.cache, floor, tip), 'history', ['count', floor, tip], () => counts.load(floor))
  }

  private countAll(floors: readonly string[], tip: string): Promise<number[]> {
    const byGit = (floor: string): Promise<number> => countCommits(this.git, [tip, `^${floor}`], EVERY_COMMIT)
    const byGraph = async (floor: string): Promise<number> => (await this.since(floor, tip)).between(floor, tip).length
    return Promise.all(floors.map(floors.length < FEWEST_FOR_A_GRAPH ? byGit : byGraph))
  }

  private async revisionsFrom(ranges: readonly string[][]): Promise<string[]> {
    const floors = [...new Set(ranges.map(([floor = '']) => floor))]
    const tips = [...new Set([...ranges.map(([, tip = '']) => tip), ...floors.slice(0, MOST_ARGUMENTS)])]
    if (floors.length > MOST_ARGUMENTS) return tips
    const oldest = floors.length === 1 ? floors[0] : await this.git.lookUp(['merge-base', '--octopus', ...floors])
    return oldest === undefined ? tips : [...tips, '--not', `${oldest}^@`]
  }
}
