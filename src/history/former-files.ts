import { objectIds } from '../git/blobs'
import { changesBetween, changesBetweenEach, WORK_TREE } from '../git/changes'
import type { Repository } from '../git/repository'
import { batched } from '../support/batch'

/** The files that a commit had and that are no longer as they were: each one's path, with its blob id then. */
export type Former = ReadonlyMap<string, string>

/** How the files of old commits differ from the work tree. It compares ids only, and fetches nothing. */
export class FormerFiles {
  private readonly deleted = batched((commits: readonly string[]) => this.read(commits, 'D'))
  private readonly changed = batched((commits: readonly string[]) => this.read(commits, 'DMT'))

  constructor(private readonly repository: Repository) {}

  deletedSince(commit: string): Promise<Former> {
    return this.deleted.load(commit)
  }

  /** Deleted or edited. */
  changedSince(commit: string): Promise<Former> {
    return this.changed.load(commit)
  }

  private async read(commits: readonly string[], statuses: string): Promise<Former[]> {
    const { git, head = 'HEAD' } = this.repository
    const [committed, pending] = await Promise.all([
      changesBetweenEach(
        git,
        commits.map((from) => ({ from, to: head })),
        statuses,
      ),
      changesBetween(git, head, WORK_TREE),
    ])
    const wanted = pending.filter(({ status }) => statuses.includes(status))
    // A file that is only now being changed may be younger than the commit.
    const names = commits.map((commit) => wanted.map(({ path }) => `${commit}:${path}`))
    const ids = await objectIds(git, names.flat())
    return commits.map((commit, index) => {
      const former = new Map(committed[index]?.map(({ path, oldId }) => [path, oldId]))
      for (const { path } of wanted) {
        const id = ids.get(`${commit}:${path}`)
        if (id !== undefined) former.set(path, id)
      }
      return former
    })
  }
}
