import { changesBetween, WORK_TREE } from '../git/changes'
import { commitsTouching } from '../git/commits'
import { DiffTree, RENAME_LIMIT } from '../git/diff-tree'
import type { Project } from '../project/project'
import type { Snapshot } from '../snapshot/snapshot'
import type { Snapshots } from '../snapshot/snapshots'
import { groupBy, remember } from '../../support/collections'
import { isAtOrUnder } from '../../support/paths'
import type { Edits } from './edits'
import { ownWords, successorOf, type Successor, type ChangedFiles } from './successor'

/** Where a file or folder went in the end. `to` is absent where it was deleted, or cannot be traced. */
export interface Move extends Successor {
  /** Its name at the tip, if uncommitted work has moved it again or deleted it. */
  atTip?: string
  /** Git itself shows each rename, and every file arrived. Only then may a line be rewritten. */
  isCertain?: boolean
}

/** The change that took a path away: `commit` against its parent `before`, or else the work tree against `before`. */
interface Removal {
  before: string
  commit?: string
}

const MOST_RENAMES = 10

/** Follows a file or folder forwards through its renames, committed or not. Each change is read once for all who ask. */
export class Renames {
  private readonly changedFiles = new Map<string, Promise<ChangedFiles>>()
  private readonly diffs: DiffTree

  constructor(
    private readonly project: Project,
    private readonly snapshots: Snapshots,
    private readonly edits: Edits,
  ) {
    this.diffs = new DiffTree(project.repository.git, { findsRenames: true })
  }

  /** Where a file or folder that the work tree lacks has gone. Undefined where the history of HEAD never had it. */
  async whereIs(path: string): Promise<Move | undefined> {
    const { head } = this.project.repository
    if (head === undefined) return undefined
    const removal = (await this.snapshots.at(head)).has(path) ? { before: head } : await this.removalOf(path, head)
    return removal && this.follow(path, removal, head, this.snapshots.workTree)
  }

  /** The change that took away a path which the tip lacks. It may be a merge. */
  async removalOf(path: string, tip: string): Promise<Removal | undefined> {
    const [commit] = await commitsTouching(this.project.repository.git, { revisions: [tip], path, most: 1 })
    return commit?.parents[0] === undefined ? undefined : { before: commit.parents[0], commit: commit.id }
  }

  /** Follows a path from its removal to where `present` has it, which is the snapshot of the tip or the work tree. */
  async follow(path: string, removal: Removal, tip: string, present: Snapshot, hops = 1): Promise<Move> {
    const change = await this.filesChangedBy(removal)
    const files = change.removed.filter((file) => isAtOrUnder(file.path, path))
    const { to, splitInto: folder, mayHaveMoved } = await successorOf(path, files, change)
    const splitInto = folder !== undefined && present.has(folder) ? folder : undefined
    const isSure = change.isPairedByGit && folder === undefined
    if (to === undefined) return { splitInto, mayHaveMoved }
    if (present.has(to)) {
      const isWhole = files.every((file) => present.has(to + file.path.slice(path.length)))
      return { to, splitInto, mayHaveMoved, isCertain: isSure && isWhole }
    }

    const next =
      removal.commit !== undefined && hops < MOST_RENAMES && (await this.nextRemoval(to, removal.commit, tip))
    if (!next) return { splitInto, mayHaveMoved }
    const later = await this.follow(to, next, tip, present, hops + 1)
    const atTip = next.commit === undefined ? to : later.atTip
    return { ...later, atTip, splitInto: splitInto ?? later.splitInto, isCertain: isSure && later.isCertain }
  }

  private async nextRemoval(path: string, since: string, tip: string): Promise<Removal | undefined> {
    if ((await this.snapshots.at(tip)).has(path)) return { before: tip }
    // The newest edit is nearly always the removal, and many paths share the search for it. But it is never a merge.
    const [{ commit, parent: before } = {}] = await this.edits.to([path], since, tip)
    if (before === undefined) return this.removalOf(path, tip)
    const { removed } = await this.filesChangedBy({ before, commit })
    return removed.some((file) => isAtOrUnder(file.path, path)) ? { before, commit } : this.removalOf(path, tip)
  }

  private filesChangedBy({ before, commit }: Removal): Promise<ChangedFiles> {
    const { git, blobs } = this.project.repository
    const { tree } = this.project
    return remember(this.changedFiles, `${before} ${commit ?? WORK_TREE}`, async () => {
      const changes = await (commit ? this.diffs.between(before, commit) : changesBetween(git, before, WORK_TREE))
      const byStatus = groupBy(changes, ({ status }) => status)
      const [added = [], deleted = [], renamed = []] = ['A', 'D', 'R'].map((status) => byStatus.get(status))
      const untracked = commit ? [] : await tree.untracked()
      return {
        removed: changes.filter(({ status }) => status === 'D' || status === 'R'),
        added: [...[...added, ...renamed].map(({ path, renamedTo }) => renamedTo ?? path), ...untracked],
        isPairedByGit: commit !== undefined && added.length * deleted.length <= RENAME_LIMIT ** 2,
        wordsBefore: wordReader((path) => blobs.textAt(before, path)),
        wordsAfter: wordReader((path) => (commit ? blobs.textAt(commit, path) : tree.tryReadText(path))),
      }
    })
  }
}

function wordReader(read: (path: string) => Promise<string | undefined>): ChangedFiles['wordsAfter'] {
  const words = new Map<string, Promise<Set<string>>>()
  return (path) => remember(words, path, async () => ownWords(path, await read(path)))
}
