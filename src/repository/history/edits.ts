import { pathsChangedBy } from '../git/changes'
import { commitsTouching } from '../git/commits'
import type { CommitRange } from '../git/graph'
import type { Repository } from '../git/repository'
import { withFolders } from '../snapshot/snapshot'
import { batched } from '../../support/batch'
import { groupBy, remember, uniqueBy } from '../../support/collections'

/** A commit that changed some file, and is not a merge. */
export interface FileEdit {
  commit: string
  parent?: string
}

interface EditQuery {
  places: string[]
  floor: string
  tip: string
  range: CommitRange
}

// Git's search for a few paths skips most of each tree. From here on, it costs as much as diffing every commit.
const FEWEST_FOR_EVERY_COMMIT = 10
// Bounds the memory and the time of one git process.
const COMMITS_AT_ONCE = 2000

/** Lists the commits that edited some files or folders. It diffs each commit once, whatever is asked later. */
export class Edits {
  private readonly edits = batched((queries: readonly EditQuery[]) => this.readEdits(queries))
  private readonly askedFor = new Set<string>()
  private readonly diffed = new Set<string>()
  /** For each file and folder, the diffed commits that changed it. */
  private readonly editedIn = new Map<string, string[]>()

  constructor(private readonly repository: Repository) {}

  /** Newest first, the commits of `floor..tip` that changed one of the files or folders, on whatever branch. */
  async to(places: string[], floor: string, tip: string): Promise<FileEdit[]> {
    if (floor === tip || places.length === 0) return []
    const range = await this.repository.graph.since(floor, tip)
    return this.edits.load({ places: places.filter((place) => !place.includes('\n')), floor, tip, range })
  }

  private async readEdits(queries: readonly EditQuery[]): Promise<FileEdit[][]> {
    for (const place of queries.flatMap(({ places }) => places)) this.askedFor.add(place)
    for (const [range, own] of groupBy(queries, (query) => query.range)) {
      await this.diff(await this.worthDiffing(range, own))
    }

    return queries.map(({ places, floor, tip, range }) =>
      [...new Set(places.flatMap((place) => this.editedIn.get(place) ?? []))]
        .filter(range.spanOf(floor, tip).has)
        .sort((left, right) => range.positionOf(left) - range.positionOf(right))
        .map((commit) => ({ commit, parent: range.parents.get(commit)?.[0] })),
    )
  }

  private async worthDiffing(range: CommitRange, queries: EditQuery[]): Promise<string[]> {
    if (this.askedFor.size >= FEWEST_FOR_EVERY_COMMIT) {
      const spans = uniqueBy(queries, ({ floor, tip }) => floor + tip).map(({ floor, tip }) => range.spanOf(floor, tip))
      return [...range.parents.keys()].filter(
        (commit) => !this.diffed.has(commit) && spans.some(({ has }) => has(commit)),
      )
    }
    const revisions = ['--no-merges', '--full-history', ...range.revisions]
    const path = [...new Set(queries.flatMap(({ places }) => places))]
    const commits = await commitsTouching(this.repository.git, { revisions, path })
    return commits.map(({ id }) => id).filter((commit) => !this.diffed.has(commit))
  }

  private async diff(commits: string[]): Promise<void> {
    for (let start = 0; start < commits.length; start += COMMITS_AT_ONCE) {
      const changed = await pathsChangedBy(this.repository.git, commits.slice(start, start + COMMITS_AT_ONCE))
      for (const [commit, paths] of changed) {
        this.diffed.add(commit)
        for (const place of withFolders(paths)) remember(this.editedIn, place, () => []).push(commit)
      }
    }
  }
}
