import { posix } from 'node:path'
import { INDEX } from '../repository/git/blobs'
import { changesBetween } from '../repository/git/changes'
import { commitsTouching, type Commit } from '../repository/git/commits'
import { isSameFile } from '../repository/git/likeness'
import type { Repository } from '../repository/git/repository'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { shallowClone } from '../repository/project/obstacles'
import type { Snapshot } from '../repository/snapshot/snapshot'
import type { Answer } from './record'
import { Failure, ifPossible } from '../support/failure'
import { code } from '../support/words'

const MOST_NEW_FILES = 50

/** The later names of a file that the work tree lacks, oldest first. None where it was deleted. */
export async function laterNames(history: RepositoryHistory, path: string, blob?: string): Promise<string[]> {
  const { repository, snapshots, edits } = history
  const { head, isShallow } = repository
  const committed = head === undefined ? undefined : await snapshots.at(head)
  if (committed?.has(path)) return uncommittedName(history, path, committed)

  const removal = await removalOf(repository, path)
  const { to } =
    removal && head && committed ? await edits.follow(path, removal.id, head, committed) : { to: undefined }
  if (to !== undefined && committed) {
    return [to, ...(snapshots.workTree.has(to) ? [] : await uncommittedName(history, to, committed))]
  }
  if (removal) return []

  // A squash can leave no trace of the name, and so can a shallow clone.
  const copies = [...history.project.tree.tracked].flatMap(([other, { id }]) => (id === blob ? [other] : []))
  if (copies.length === 1 || !isShallow) return copies.length === 1 ? copies : []
  const message = `${code(path)} is gone, and this shallow clone cannot show whether it was renamed.`
  throw new Failure('shallow-clone', message, shallowClone().help)
}

/** The files that the answers are about, under the names that they have now. */
export async function auditedPaths(history: RepositoryHistory, answers: Answer[]): Promise<string[]> {
  const names = [...new Set(answers.map(({ path }) => path))].map(async (path) =>
    history.snapshots.workTree.has(path) ? [path] : ((await ifPossible(laterNames(history, path))) ?? []),
  )
  return (await Promise.all(names)).flat()
}

/** The commit that took away a file which HEAD lacks. */
export async function removalOf({ git, head }: Repository, path: string): Promise<Commit | undefined> {
  return head === undefined
    ? undefined
    : (await commitsTouching(git, { revisions: [head], path, firstParent: false, most: 1 }))[0]
}

async function uncommittedName(
  { project, repository, snapshots }: RepositoryHistory,
  path: string,
  committed: Snapshot,
): Promise<string[]> {
  const changes = await changesBetween(repository.git, 'HEAD', INDEX)
  const added = [
    ...changes.flatMap((change) => (change.status === 'A' ? [change.path] : [])),
    ...(await project.tree.untracked()),
  ]
  const namesakes = added.filter((other) => posix.basename(other) === posix.basename(path))
  const alike = added.filter((other) => posix.extname(other) === posix.extname(path))
  const candidates = [...new Set([...namesakes, ...alike])].slice(0, MOST_NEW_FILES)

  const [text = '', ...texts] = await Promise.all([
    committed.read(path),
    ...candidates.map((other) => snapshots.workTree.read(other)),
  ])
  const equal = candidates.filter((_, index) => texts[index] === text)
  const similar = candidates.filter((other, index) =>
    isSameFile({ path, text }, { path: other, text: texts[index] ?? '' }),
  )
  return [equal, similar].find(({ length }) => length === 1) ?? []
}
