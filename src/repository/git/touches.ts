import { commitsTouching, type Commit } from './commits'
import type { Git } from './git'
import { isPartialClone } from './refs'
import { SharedPass } from './shared-pass'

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
const FEWEST_FOR_ONE_PASS = 4

/** The revisions in which a deletion is looked for. A history that is shorter needs `--ignore-missing`. */
export function absenceWindow(tip: string): string[] {
  return ['--ignore-missing', tip, `^${tip}~${LONGEST_ABSENCE}`]
}

/** Asks git, unless the file is one of many that share one pass through history. */
export class Touches implements TouchFinder {
  private shared?: SharedPass

  constructor(private readonly git: Git) {}

  expect(paths: readonly string[]): void {
    if (paths.length >= FEWEST_FOR_ONE_PASS) this.shared = new SharedPass(this.git, new Set(paths))
  }

  async find({ tip, path, firstParent }: Search, most: number): Promise<Commit[]> {
    const pass = await this.passFor(path)
    if (!pass) return commitsTouching(this.git, { revisions: ['--remove-empty', tip], path, firstParent, most })
    const newest = await pass.newestTouch(tip, path, firstParent)
    return newest ? [newest] : []
  }

  async findDeletion({ tip, path, firstParent }: Search): Promise<Commit | undefined> {
    const pass = await this.passFor(path)
    if (pass && !(await pass.newestTouch(tip, path, true, LONGEST_ABSENCE))) return undefined
    return (await commitsTouching(this.git, { revisions: absenceWindow(tip), path, firstParent, most: 1 }))[0]
  }

  /** A partial clone might have to fetch each tree that the pass reads ahead. */
  private async passFor(path: string): Promise<SharedPass | undefined> {
    return this.shared?.paths.has(path) && !(await isPartialClone(this.git)) ? this.shared : undefined
  }
}
