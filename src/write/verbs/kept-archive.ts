import { posix } from 'node:path'
import { anchorsLinkedTo, sparseFolders } from '../../repository/git/files'
import { hasAnchor } from '../../document/markdown/links'
import type { Project } from '../../repository/project/project'
import { Refusal } from '../../support/failure'
import { isAtOrUnder, toRepositoryPath } from '../../support/paths'
import { code, shellWord } from '../../support/words'
import { ARCHIVE_PATH } from '../archive'
import { cannot, type Draft } from '../draft'
import { realTarget } from '../target'

/** The archive must be in git exactly if the state file is, or moved text would be lost or made public. */
export async function requireKeptArchive({ tree, repository }: Project, statePath: string): Promise<void> {
  const path = toRepositoryPath(tree.root, realTarget(tree.root, ARCHIVE_PATH))
  const refuse = (cause: string, help: string): Refusal =>
    new Refusal('archive-not-kept', `Nothing can be moved to ${code(path)}: ${cause}.`, `${help}, then try again.`, {
      path,
    })

  const entry = tree.tracked.get(path)
  const folder = posix.dirname(path)
  const isInCone = (cone: string): boolean => isAtOrUnder(folder, cone) || isAtOrUnder(cone, folder)
  const cones = entry ? undefined : await sparseFolders(repository.git)
  if ((entry?.sparse && !tree.isOnDisk(path)) || cones?.some(isInCone) === false) {
    throw refuse('this sparse checkout leaves it out', `Run ${code(`git sparse-checkout add ${shellWord(folder)}`)}`)
  }
  if (entry?.overlooked) {
    throw refuse('git has been told to overlook edits to it', 'Take `skip-worktree` or `assume-unchanged` off it')
  }
  if ([...tree.tracked].some(([other, { kind }]) => kind === 'submodule' && isAtOrUnder(path, other))) {
    throw refuse('it lies in a submodule', 'Shorten the state file by hand')
  }

  const [isIgnored, isPrivate] = await Promise.all([tree.isIgnored(path), tree.isIgnored(statePath)])
  if (isIgnored && !isPrivate) throw refuse('git ignores it, so no commit would keep the text', 'Stop ignoring it')
  if (isPrivate && !isIgnored) {
    throw refuse(`git ignores ${code(statePath)}, and would publish the text there`, 'Have git ignore the archive too')
  }
}

export async function requireKeptAnchors(
  { repository }: Project,
  path: string,
  before: Draft,
  after: Draft,
): Promise<void> {
  const anchors = await anchorsLinkedTo(repository.git, path)
  const lost = anchors.find((anchor) => hasAnchor(before.document, anchor) && !hasAnchor(after.document, anchor))
  if (lost === undefined) return
  throw cannot(
    `Another file links to ${code(path + lost)}, which would move to the archive.`,
    'Remove that link, then try again.',
  )
}
