import { blobText, INDEX } from '../../git/blobs'
import { commitsTouching } from '../../git/commits'
import { blobIdsOf } from '../../git/files'
import type { Repository } from '../../git/repository'
import type { Base } from '../../project/base'
import type { TextFile } from '../../project/work-tree'
import { linesSaid, saysTheSame } from '../../../document/change'
import { earlierVersion, type Version } from '../versions'

/** The commit on which figures are measured: the base, or else HEAD. */
export interface Tip {
  name: string
  /** Absent until the first commit. */
  commit?: string
}

/** Which copy of a file is measured, and whether a change to it has yet to land there. */
export interface TipCopy {
  tip: Tip
  /** The file as the tip has it. Absent only where it is new, and so pending. */
  version?: Version
  pending: boolean
  /** The file is edited on disk, but marked `skip-worktree` or `assume-unchanged`. */
  hasHiddenEdit?: boolean
  /** Where the pending change is committed: the file at HEAD, and where the branch forked. */
  branch?: { onHead: Version; atFork?: Version }
}

export async function tipCopyOf(
  repository: Repository,
  base: Base | undefined,
  { realPath: path, text, isOverlooked }: TextFile,
): Promise<TipCopy> {
  const { head, blobs } = repository
  const tip = { name: 'HEAD', commit: head }
  if (head === undefined) return { tip, pending: true }

  const [committed, staged] = await Promise.all([
    earlierVersion(repository, { earlier: head, later: INDEX, path }, text),
    blobs.at(INDEX, path),
  ])
  if (!committed) return { tip, pending: true }

  const isStaged = !staged || !saysTheSame(committed.text, blobText(staged))
  // A filter such as git-crypt or `ident` makes the disk differ from every blob, with nothing edited.
  const isEdited = async (): Promise<boolean> =>
    !saysTheSame(committed.text, text) && (await blobIdsOf(repository.git, [path]))[0] !== staged?.id
  const onHead = { tip, version: committed, pending: false }
  const settled = base ? await againstBase(repository, base, onHead) : onHead
  if (!isStaged && !(await isEdited())) return settled
  if (!isStaged && isOverlooked) return { ...settled, hasHiddenEdit: true }

  // An edit that only arrives at the base's own copy, as merging the base in does, is not pending.
  const isBaseCopy = (copy: string): boolean => settled.tip !== tip && saysTheSame(copy, settled.version?.text ?? '')
  return {
    ...settled,
    branch: undefined,
    pending: !(isBaseCopy(text) && (!isStaged || (staged !== undefined && isBaseCopy(blobText(staged))))),
  }
}

async function againstBase(
  repository: Repository,
  base: Base,
  onHead: TipCopy & { version: Version },
): Promise<TipCopy> {
  const { commit: later, path, text } = onHead.version
  const versionIn = (earlier: string): Promise<Version | undefined> =>
    earlierVersion(repository, { earlier, later, path }, text)
  const [atFork, atBase] = await Promise.all([versionIn(base.forkPoint), versionIn(base.commit)])
  const onBase = { tip: { name: base.name, commit: base.commit }, version: atBase }

  const isLeftAlone = atFork !== undefined && saysTheSame(atFork.text, text)
  // After a squash merge, no commit shows that the base has this change. Only the content does.
  const hasChange = (copy: string): boolean => saysTheSame(copy, text) || includesChange(copy, atFork?.text ?? '', text)
  if (isLeftAlone || (await copiesSinceFork(repository, base, path)).some(hasChange)) {
    return atBase ? { ...onBase, pending: false } : onHead
  }
  // A guessed base may never get this branch, and a long-lived branch must not stay fresh for ever.
  return base.inferred ? onHead : { ...onBase, pending: true, branch: { onHead: onHead.version, atFork } }
}

/** Each text that the file has had on the base since the fork point. */
async function copiesSinceFork({ git, blobs }: Repository, base: Base, path: string): Promise<string[]> {
  if (base.commit === base.forkPoint) return []
  const commits = await commitsTouching(git, {
    revisions: ['--full-history', `${base.forkPoint}..${base.commit}`],
    path,
  })
  return (await Promise.all(commits.map(({ id }) => blobs.textAt(id, path)))).filter((text) => text !== undefined)
}

/** The squash may have been merged with other edits, so its lines are compared, not its whole text. */
function includesChange(text: string, before: string, after: string): boolean {
  const [present, old, changed] = [new Set(linesSaid(text)), new Set(linesSaid(before)), new Set(linesSaid(after))]
  const added = [...changed].filter((line) => !old.has(line))
  const removed = [...old].filter((line) => !changed.has(line))
  return (
    added.length + removed.length > 0 &&
    added.every((line) => present.has(line)) &&
    !removed.some((line) => present.has(line))
  )
}
