import { pathsChangedBy } from '../repository/git/changes'
import { listCommits, type Commit } from '../repository/git/commits'
import type { Git } from '../repository/git/git'
import { LONGEST_ABSENCE, type Search, type TouchFinder } from '../repository/git/touches'
import { remember } from '../support/collections'

const COMMITS_PER_READ = 2500
const READS_AT_ONCE = 2

/**
 * Which commits touched which files, from one pass that goes no further back than the questions require. Commits are
 * known by position, newest first.
 */
export class FileHistory implements TouchFinder {
  private readonly touches = new Map<string, number[]>()
  private readonly positions: Map<string, number>
  private readonly latecomers = new Map<number, Set<number>>()
  /** The positions through which all older history passes. On a linear history, every one. */
  private readonly bottlenecks = new Set<number>()
  private read = 0
  private reading?: Promise<void>

  private constructor(
    private readonly git: Git,
    private readonly commits: Commit[],
    private readonly onProgress: (read: number, total: number) => void,
  ) {
    this.positions = new Map(commits.map(({ id }, position) => [id, position]))
    const awaited = new Set<string>()
    commits.forEach(({ id, parents }, position) => {
      awaited.delete(id)
      if (awaited.size === 0) this.bottlenecks.add(position)
      for (const parent of parents) awaited.add(parent)
    })
  }

  static async open(git: Git, head: string, onProgress: (read: number, total: number) => void): Promise<FileHistory> {
    // This order never puts a parent before its child.
    return new FileHistory(git, await listCommits(git, ['--date-order', head, '--']), onProgress)
  }

  async find({ tip, path }: Search): Promise<Commit[]> {
    const commit = await this.newestTouch(tip, path, this.commits.length)
    return commit ? [commit] : []
  }

  findDeletion({ tip, path }: Search): Promise<Commit | undefined> {
    let floor: string | undefined = tip
    for (let steps = 0; floor !== undefined && steps < LONGEST_ABSENCE; steps++) {
      floor = this.commits[this.positionOf(floor)]?.parents[0]
    }
    return this.newestTouch(tip, path, floor === undefined ? this.commits.length : this.positionOf(floor))
  }

  positionOf(commit: string): number {
    return this.positions.get(commit) ?? this.commits.length
  }

  /** The commits that touched the path and are not ancestors of `last`, nor that one itself, newest first. */
  async touchesAfter(last: string, path: string): Promise<string[]> {
    const position = this.positionOf(last)
    const latecomers = this.latecomersOf(position)
    const end = [...latecomers].at(-1) ?? position
    while (this.read < Math.min(end + 1, this.commits.length)) await this.readOn()
    return (this.touches.get(path) ?? [])
      .filter((touch) => touch < position || latecomers.has(touch))
      .flatMap((touch) => this.commits[touch]?.id ?? [])
  }

  private async newestTouch(tip: string, path: string, end: number): Promise<Commit | undefined> {
    const start = this.positionOf(tip)
    const isAncestor = (touch: number): boolean => touch >= start && touch < end && !this.latecomersOf(start).has(touch)
    for (;;) {
      const found = this.touches.get(path)?.find(isAncestor)
      if (found !== undefined || this.read >= end) return this.commits[found ?? Infinity]
      await this.readOn()
    }
  }

  /** Everyone who waits for more shares one read. */
  private readOn(): Promise<void> {
    return (this.reading ??= this.readNext().finally(() => (this.reading = undefined)))
  }

  private async readNext(): Promise<void> {
    const starts = Array.from({ length: READS_AT_ONCE }, (_, index) => this.read + index * COMMITS_PER_READ)
    const batches = starts.map((start) => this.commits.slice(start, start + COMMITS_PER_READ).map(({ id }) => id))
    for (const changed of await Promise.all(batches.map((ids) => pathsChangedBy(this.git, ids)))) {
      for (const paths of changed.values()) {
        for (const path of paths) remember(this.touches, path, () => []).push(this.read)
        this.read++
      }
    }
    this.onProgress(this.read, this.commits.length)
  }

  /** Older commits that are not its ancestors: work on a branch that was merged after it. */
  private latecomersOf(last: number): Set<number> {
    return remember(this.latecomers, last, () => {
      const latecomers = new Set<number>()
      const ancestors = new Set([last])
      for (let position = last; position < this.commits.length; position++) {
        if (!ancestors.has(position)) latecomers.add(position)
        else if (this.bottlenecks.has(position)) break
        else for (const parent of this.commits[position]?.parents ?? []) ancestors.add(this.positionOf(parent))
      }
      return latecomers
    })
  }
}
