import { changesBetween, WORK_TREE, type FileChange } from '../git/changes'
import type { Repository } from '../git/repository'
import { remember } from '../support/collections'

/** The files that a commit had and that are no longer as they were: each one's path, with its blob id then. */
export type Former = ReadonlyMap<string, string>

/** How the files of old commits differ from the work tree. It compares ids only, and fetches nothing. */
export class FormerFiles {
  private readonly byCommit = new Map<string, Promise<{ deleted: Former; changed: Former }>>()
  private uncommitted?: Promise<FileChange[]>

  constructor(private readonly repository: Repository) {}

  async deletedSince(commit: string): Promise<Former> {
    return (await remember(this.byCommit, commit, () => this.read(commit))).deleted
  }

  /** Deleted or edited. */
  async changedSince(commit: string): Promise<Former> {
    return (await remember(this.byCommit, commit, () => this.read(commit))).changed
  }

  private async read(commit: string): Promise<{ deleted: Former; changed: Former }> {
    const { git, head = 'HEAD' } = this.repository
    const [committed, uncommitted] = await Promise.all([
      this.repository.changes(commit, head),
      (this.uncommitted ??= changesBetween(git, head, WORK_TREE)),
    ])
    const [deleted, changed, younger] = [new Map<string, string>(), new Map<string, string>(), new Set<string>()]
    for (const { path, status, oldId } of [...committed, ...uncommitted]) {
      if (status === 'A') younger.add(path)
      if (younger.has(path) || status === 'U') continue
      const idThen = remember(changed, path, () => oldId)
      if (status === 'D') deleted.set(path, idThen)
    }
    return { deleted, changed }
  }
}
