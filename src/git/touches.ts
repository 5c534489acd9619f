import { changesBetweenEach } from './changes'
import { commitsTouching, listCommits, type Commit } from './commits'
import type { Git } from './git'

export interface Search {
  tip: string
  path: string
  firstParent: boolean
}

export interface TouchFinder {
  /** Some of the newest commits that touched the file, at least one and at most `most`, and none from before it was added. */
  find: (search: Search, most: number) => Promise<Commit[]>
  /** The commit that deleted a file which the tip lacks, if it is among the last `LONGEST_ABSENCE`. */
  findDeletion: (search: Search) => Promise<Commit | undefined>
}

/** In first-parent commits. Without a bound, every new file would cost a walk through the whole history. */
export const LONGEST_ABSENCE = 1000

// Fewer files are served faster by a process each.
const FEWEST_FOR_ONE_PASS = 10

/** The revisions in which a deletion is looked for. A history that is shorter needs `--ignore-missing`. */
export function absenceWindow(tip: string): string[] {
  return ['--ignore-missing', tip, `^${tip}~${LONGEST_ABSENCE}`]
}

/** Asks git, unless one pass over the main line has the answer. */
export class Touches implements TouchFinder {
  private readonly mainLine: Commit[] = []
  private readonly positions = new Map<string, number>()
  private readonly touches = new Map<string, { commit: Commit; position: number; status: string }[]>()

  constructor(private readonly git: Git) {}

  /** Git's search keeps to the first parent while the file is the same there, so up to a merge the two agree. */
  async find({ tip, path, firstParent }: Search, most: number): Promise<Commit[]> {
    const known: Commit[] = []
    for (const { commit, status } of this.onMainLine(tip, path, Infinity)?.slice(0, most) ?? []) {
      if (commit.parents.length > 1) break
      known.push(commit)
      if (status === 'A') break
    }
    if (known.length > 0) return known
    return commitsTouching(this.git, { revisions: ['--remove-empty', tip], path, firstParent, most })
  }

  async findDeletion({ tip, path, firstParent }: Search): Promise<Commit | undefined> {
    const isRead = this.isWhole() || (this.positions.get(tip) ?? Infinity) + LONGEST_ABSENCE <= this.mainLine.length
    if (isRead && this.onMainLine(tip, path, LONGEST_ABSENCE)?.length === 0) return undefined
    return (await commitsTouching(this.git, { revisions: absenceWindow(tip), path, firstParent, most: 1 }))[0]
  }

  /** Reads the main line until nearly every file has turned up, and then far enough to rule out a deletion. */
  async prepare(tip: string, paths: readonly string[]): Promise<void> {
    if (paths.length < FEWEST_FOR_ONE_PASS || this.mainLine.length > 0) return
    for (const path of paths) this.touches.set(path, [])
    const hasManyUnseen = (): boolean =>
      [...this.touches.values()].filter(({ length }) => length === 0).length >= FEWEST_FOR_ONE_PASS
    for (let next: string | undefined = tip, isLast = false; next !== undefined && !isLast;) {
      isLast = !hasManyUnseen()
      await this.readMainLine(next)
      next = this.mainLine.at(-1)?.parents[0]
    }
  }

  private async readMainLine(start: string): Promise<void> {
    const commits = await listCommits(this.git, ['--first-parent', `--max-count=${LONGEST_ABSENCE}`, start, '--'])
    const steps = commits.map(({ id, parents }) => ({ from: parents[0], to: id }))
    const changes = await changesBetweenEach(this.git, steps)
    for (const [index, commit] of commits.entries()) {
      const position = this.mainLine.push(commit) - 1
      this.positions.set(commit.id, position)
      for (const { path, status } of changes[index] ?? []) this.touches.get(path)?.push({ commit, position, status })
    }
  }

  private isWhole(): boolean {
    return this.mainLine.at(-1)?.parents.length === 0
  }

  private onMainLine(tip: string, path: string, reach: number): { commit: Commit; status: string }[] | undefined {
    const start = this.positions.get(tip)
    if (start === undefined) return undefined
    return this.touches.get(path)?.filter(({ position }) => position >= start && position < start + reach)
  }
}
