import { posix } from 'node:path'
import { INDEX } from '../repository/git/blobs'
import { changesBetween, type FileChange } from '../repository/git/changes'
import { earlierVersion } from '../repository/history/versions'
import type { Base } from '../repository/project/base'
import { configAtFork } from '../repository/project/config-at-fork'
import { mayBeStateFile, tracksWork } from '../repository/discovery/likely-state-files'
import type { Project } from '../repository/project/project'
import { isInDefaultPlace, isNamedState, isTemplate } from '../repository/discovery/state-names'
import { EMPTY_CONFIG } from '../settings/config'
import { runSettings } from '../settings/resolve'
import { isAtOrUnder } from '../support/paths'

/** The state files that the base has, and that this change deletes without putting them in another place that is checked. */
export async function removedStateFiles(project: Project, base: Base, checked: string[]): Promise<string[]> {
  const { repository, tree } = project
  const changes = await changesBetween(repository.git, base.forkPoint, INDEX)
  const deleted = changes
    .filter(({ status, path }) => status === 'D' && !checked.includes(path))
    .map(({ path }) => path)
  if (deleted.length === 0) return []

  const config = (await configAtFork(project, base)) ?? EMPTY_CONFIG
  const { paths, pointerFiles, detect, exclude } = runSettings({ given: project.settings.given, config })
  const { globMatcher } = await import('../support/glob')
  const matchers = paths.map((pattern) => globMatcher(pattern))
  const wasChecked = async (path: string): Promise<boolean> => {
    if (paths.length > 0) {
      return matchers.some((matches) => matches(path)) || (isNamedState(path) && paths.includes(posix.dirname(path)))
    }
    if (exclude.some((pattern) => isAtOrUnder(path, pattern) || globMatcher(pattern)(path))) return false
    if (isInDefaultPlace(path)) return true
    const needsNoPointer = detect && mayBeStateFile(path)
    if (!needsNoPointer && (!isNamedState(path) || isTemplate(path))) return false
    if (detect && !(await tracksWork(path, await repository.blobs.textAt(base.forkPoint, path)))) return false
    if (needsNoPointer) return true
    const texts = await Promise.all(pointerFiles.map((file) => repository.blobs.textAt(base.forkPoint, file)))
    return texts.some(
      (text = '') => text.includes(path) || (checked.length === 0 && /(?<![\w/-])state\.md/i.test(text)),
    )
  }
  const formerPath = async ({ path }: FileChange): Promise<string | undefined> =>
    (
      await earlierVersion(
        repository,
        { earlier: base.forkPoint, later: INDEX, path },
        (await tree.tryReadText(path)) ?? '',
      )
    )?.path
  const moved = await Promise.all(
    changes.filter(({ status, path }) => status === 'A' && checked.includes(path)).map(formerPath),
  )
  const answers = await Promise.all(deleted.map(wasChecked))
  return deleted.filter((path, index) => answers[index] && !moved.includes(path))
}
