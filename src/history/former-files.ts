import { objectIds } from '../git/blobs'
import { changesBetween, changesBetweenEach, WORK_TREE, type FileChange } from '../git/changes'
import type { Repository } from '../git/repository'
import { batched } from '../support/batch'

/** The files that a commit had and that are no longer as they were: each one's path, with its blob id then. */
export type Former = ReadonlyMap<string, string>

/** Deleted, modified, or changed in type. */
const STATUSES = 'DMT'

/** How the files of old commits differ from the work tree. It compares ids only, and fetches nothing. */
export class FormerFiles {
  private readonly differences = batched((commits: readonly string[]) => this.read(commits))

  constructor(private readonly repository: Repository) {}

  async deletedSince(commit: string): Promise<Former> {
    return (await this.differences.load(commit)).deleted
  }

  /** Deleted or edited. */
  async changedSince(commit: string): Promise<Former> {
    return (await this.differences.load(commit)).changed
  }

  private async read(commits: readonly string[]): Promise<{ deleted: Former; changed: Former }[]> {
    const { git, head = 'HEAD' } = this.repository
    const [committed, pending] = await Promise.all([
      changesBetweenEach(
        git,
        commits.map((from) => ({ from, to: head })),
        STATUSES,
      ),
      changesBetween(git, head, WORK_TREE),
    ])
    const wanted = pending.filter(({ status }) => STATUSES.includes(status))
    // A file that is only now being changed may be younger than the commit.
    const names = commits.map((commit) => wanted.map(({ path }) => `${commit}:${path}`))
    const ids = await objectIds(git, names.flat())
    return commits.map((commit, index) => {
      const uncommitted = wanted.flatMap((change) => {
        const oldId = ids.get(`${commit}:${change.path}`)
        return oldId === undefined ? [] : [{ ...change, oldId }]
      })
      const changes = [...(committed[index] ?? []), ...uncommitted]
      return { deleted: formerOf(changes.filter(({ status }) => status === 'D')), changed: formerOf(changes) }
    })
  }
}

function formerOf(changes: FileChange[]): Former {
  return new Map(changes.map(({ path, oldId }) => [path, oldId]))
}
