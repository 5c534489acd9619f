import { changesBetweenEach } from './changes'
import { commitsTouching, listCommits, type Commit } from './commits'
import { literal, type Git } from './git'

export interface Search {
  tip: string
  path: string
  firstParent: boolean
}

// Fewer files are served faster by a process each.
const FEWEST_FOR_ONE_PASS = 10
const COMMITS_IN_ONE_PASS = 2000
// Windows allows a command line 32,767 characters.
const LONGEST_PATH_LIST = 30_000

/** The newest commits that touched a file. */
export class Touches {
  private readonly newest = new Map<string, Commit>()

  constructor(private readonly git: Git) {}

  async find({ tip, path, firstParent }: Search, most: number): Promise<Commit[]> {
    const known = most === 1 ? this.newest.get(`${tip}:${path}`) : undefined
    if (known) return [known]
    const found = await commitsTouching(this.git, { revisions: [tip], path, firstParent, most })
    // A search that starts at one of these ends there. At a merge, that depends on which parents are followed.
    for (const commit of found) if (commit.parents.length < 2) this.newest.set(`${commit.id}:${path}`, commit)
    return found
  }

  /**
   * Answers for many files in one pass. Git's own search keeps to the first parent for as long as the file is the same
   * there, so it ends at the same commit, unless that is a merge. Those files, and older ones, are left to it.
   */
  async findAhead(tip: string, paths: readonly string[]): Promise<void> {
    const pathspecs = paths.map(literal)
    if (paths.length < FEWEST_FOR_ONE_PASS || pathspecs.join('" "').length > LONGEST_PATH_LIST) return
    const mainLine = await listCommits(this.git, ['--first-parent', `--max-count=${COMMITS_IN_ONE_PASS}`, tip, '--'])
    const steps = mainLine.flatMap(({ id: to, parents: [from] }) => (from === undefined ? [] : [{ from, to }]))
    const changes = steps.length > 0 ? await changesBetweenEach(this.git, steps, pathspecs) : []

    const unseen = new Set(paths)
    for (const [position, commit] of mainLine.entries()) {
      for (const { path } of changes[position] ?? []) {
        if (unseen.delete(path) && commit.parents.length === 1) this.newest.set(`${tip}:${path}`, commit)
      }
    }
  }
}
