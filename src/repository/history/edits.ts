import { commitsTouching } from '../git/commits'
import { DiffTree } from '../git/diff-tree'
import type { CommitRange } from '../git/graph'
import type { Repository } from '../git/repository'
import { withFolders } from '../snapshot/snapshot'
import { batched } from '../../support/batch'
import { groupBy, remember } from '../../support/collections'

/** A commit that changed some file, and is not a merge. */
export interface FileEdit {
  commit: string
  parent?: string
}

interface EditQuery {
  places: string[]
  range: CommitRange
}

/** Lists the commits that edited some files or folders. Questions that are asked together share their git processes. */
export class Edits {
  private readonly edits = batched((queries: readonly EditQuery[]) => this.readEdits(queries))
  private diffs?: DiffTree

  constructor(private readonly repository: Repository) {}

  /** Newest first, the commits of `floor..tip` that changed one of the files or folders, on whatever branch. */
  async to(places: string[], floor: string, tip: string): Promise<FileEdit[]> {
    if (floor === tip || places.length === 0) return []
    const range = await this.repository.graph.since(floor, tip)
    const commits = await this.edits.load({ places: places.filter((place) => !place.includes('\n')), range })
    return commits
      .filter((commit) => range.ancestry(tip).has(commit) && !range.ancestry(floor).has(commit))
      .map((commit) => ({ commit, parent: range.parents.get(commit)?.[0] }))
  }

  private async readEdits(queries: readonly EditQuery[]): Promise<string[][]> {
    const { git } = this.repository
    const answers = new Map<EditQuery, string[]>()
    for (const [range, own] of groupBy(queries, (query) => query.range)) {
      const byPlace = new Map<string, EditQuery[]>()
      for (const query of own) for (const place of query.places) remember(byPlace, place, () => []).push(query)
      const revisions = ['--no-merges', '--full-history', '--date-order', ...range.revisions]
      const commits = await commitsTouching(git, { revisions, path: [...byPlace.keys()] })
      for (const [commit, changes] of await (this.diffs ??= new DiffTree(git)).changesOf(commits)) {
        const places = [...withFolders(changes.map(({ path }) => path))]
        const answered = new Set(places.flatMap((place) => byPlace.get(place) ?? []))
        for (const query of answered) remember(answers, query, () => []).push(commit)
      }
    }
    return queries.map((query) => answers.get(query) ?? [])
  }
}
