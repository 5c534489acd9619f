import { pathsChangedBy } from '../git/changes'
import { listCommits, type Commit } from '../git/commits'
import type { Git } from '../git/git'
import { remember } from '../support/memoize'

const COMMITS_PER_READ = 2500
const READS_AT_ONCE = 2

/** Which commits touched which files, from one pass over the history. Commits are known by position, newest first. */
export class FileHistory {
  private readonly touches = new Map<string, number[]>()
  private readonly positions: Map<string, number>
  private readonly latecomers = new Map<number, Set<number>>()
  /** The positions through which all older history passes. On a linear history, every one. */
  private readonly bottlenecks = new Set<number>()

  private constructor(readonly commits: Commit[]) {
    this.positions = new Map(commits.map(({ id }, position) => [id, position]))
    const awaited = new Set<string>()
    commits.forEach(({ id, parents }, position) => {
      awaited.delete(id)
      if (awaited.size === 0) this.bottlenecks.add(position)
      for (const parent of parents) awaited.add(parent)
    })
  }

  /** Reads no further back than the pages' last changes require. */
  static async read(
    git: Git,
    head: string,
    pages: string[],
    onProgress: (read: number, total: number) => void,
  ): Promise<FileHistory> {
    // This order never puts a parent before its child.
    const history = new FileHistory(await listCommits(git, ['--date-order', head, '--']))
    const total = history.commits.length
    for (let read = 0; read < total && !history.isEnoughFor(pages, read);) {
      const starts = Array.from({ length: READS_AT_ONCE }, (_, index) => read + index * COMMITS_PER_READ)
      const batches = starts.map((start) => history.commits.slice(start, start + COMMITS_PER_READ).map(({ id }) => id))
      for (const changed of await Promise.all(batches.map((ids) => pathsChangedBy(git, ids)))) {
        for (const paths of changed.values()) history.record(read++, paths)
      }
      onProgress(read, total)
    }
    return history
  }

  /** The position of the newest commit that touched any of the paths. */
  lastTouch(paths: readonly string[]): number | undefined {
    const newest = paths.reduce((best, path) => Math.min(best, this.touches.get(path)?.[0] ?? Infinity), Infinity)
    return newest === Infinity ? undefined : newest
  }

  /** The commits that touched the path and are not ancestors of the one at `last`, nor that one itself. */
  touchesAfter(last: number, path: string): number[] {
    const latecomers = this.latecomersOf(last)
    return (this.touches.get(path) ?? []).filter((position) => position < last || latecomers.has(position))
  }

  private record(position: number, paths: string[]): void {
    for (const path of paths) remember(this.touches, path, () => []).push(position)
  }

  private isEnoughFor(pages: string[], read: number): boolean {
    return pages.every((page) => {
      const last = this.lastTouch([page])
      return last !== undefined && [...this.latecomersOf(last)].every((position) => position < read)
    })
  }

  /** Older commits that are not its ancestors: work on a branch that was merged after it. */
  private latecomersOf(last: number): Set<number> {
    return remember(this.latecomers, last, () => {
      const latecomers = new Set<number>()
      const ancestors = new Set([last])
      for (let position = last; position < this.commits.length; position++) {
        if (!ancestors.has(position)) latecomers.add(position)
        else if (this.bottlenecks.has(position)) break
        else {
          for (const parent of this.commits[position]?.parents ?? []) ancestors.add(this.positions.get(parent) ?? last)
        }
      }
      return latecomers
    })
  }
}
