import { batched } from '../../support/batch'
import { listCommits, type Commit } from './commits'
import { DiffTree } from './diff-tree'
import { gitFailure, literal, MOST_ARGUMENTS, type Git } from './git'

interface Node {
  commit: Commit
  /** For each parent, the files that differ from it. A first commit is compared with nothing. */
  differences: string[][]
}

const FIRST_READ = 1500

/** Git's search for the commits that touched a file, for many files at once. It reads history only as far as it is asked. */
export class SharedPass {
  private readonly nodes = new Map<string, Node>()
  private readonly diffs: DiffTree
  private readonly reader = batched((ids: readonly string[]) => this.readFrom(ids))

  constructor(
    private readonly git: Git,
    readonly paths: ReadonlySet<string>,
  ) {
    this.diffs = new DiffTree(git, paths.size > MOST_ARGUMENTS ? [] : [...paths].map(literal))
  }

  /** As git does, it follows the first of the parents that have the same file. */
  async newestTouch(tip: string, path: string, firstParent: boolean, reach = Infinity): Promise<Commit | undefined> {
    let id: string | undefined = tip
    for (let steps = 0; id !== undefined && steps < reach; steps++) {
      const { commit, differences }: Node = this.nodes.get(id) ?? (await this.reader.load(id))
      const same = differences.findIndex((paths) => !paths.includes(path))
      if (same === -1 || (firstParent && same > 0)) return commit
      id = commit.parents[same]
    }
    return undefined
  }

  private async readFrom(ids: readonly string[]): Promise<(Node | Error)[]> {
    const starts = ids.filter((id) => !this.nodes.has(id))
    if (starts.length > 0) {
      const selection = [`--max-count=${Math.max(FIRST_READ, this.nodes.size)}`, '--stdin', '--']
      await this.learn(await listCommits(this.git, selection, `${starts.join('\n')}\n`))
    }
    // A start may be older than all that was read for a newer one.
    const left = starts.filter((id) => !this.nodes.has(id))
    if (left.length > 0 && left.length < starts.length) await this.readFrom(left)
    return ids.map((id) => this.nodes.get(id) ?? gitFailure(['rev-list'], `${id} is no commit`))
  }

  private async learn(listed: Commit[]): Promise<void> {
    const commits = listed.filter(({ id }) => !this.nodes.has(id))
    const sidesOf = ({ parents }: Commit): (string | undefined)[] => (parents.length > 0 ? parents : [undefined])
    const steps = commits.flatMap((commit) => sidesOf(commit).map((from) => ({ from, to: commit.id })))
    const changes = (await this.diffs.changesIn(steps)).reverse()
    for (const commit of commits) {
      const differences = sidesOf(commit).map(() => changes.pop()?.map(({ path }) => path) ?? [])
      this.nodes.set(commit.id, { commit, differences })
    }
  }
}
