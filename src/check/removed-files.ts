import { discover } from '../repository/discovery/discovery'
import { INDEX } from '../repository/git/blobs'
import { changesBetween } from '../repository/git/changes'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { earlierVersion } from '../repository/history/versions'
import type { Base } from '../repository/project/base'
import { configAtFork } from '../repository/project/project'
import { EMPTY_CONFIG } from '../settings/config'

/** The state files that were checked at the fork point, and that this change deletes or moves to where nothing checks them. */
export async function removedStateFiles(history: RepositoryHistory, base: Base, checked: string[]): Promise<string[]> {
  const { project, repository, snapshots } = history
  const changes = await changesBetween(repository.git, base.forkPoint, INDEX)
  const pathsWith = (status: string): string[] =>
    changes.filter((change) => change.status === status).map(({ path }) => path)
  const deleted = pathsWith('D').filter((path) => !checked.includes(path))
  if (deleted.length === 0) return []

  const settings = { given: project.settings.given, config: (await configAtFork(project, base)) ?? EMPTY_CONFIG }
  const before = await discover({ ...project, settings }, await snapshots.at(base.forkPoint))
  const formerPath = async (path: string): Promise<string | undefined> => {
    const text = (await snapshots.workTree.read(path)) ?? ''
    return (await earlierVersion(repository, { earlier: base.forkPoint, later: INDEX, path }, text))?.path
  }
  const added = pathsWith('A').filter((path) => checked.includes(path))
  const moved = await Promise.all(added.map(formerPath))
  return before.files.filter((path) => deleted.includes(path) && !moved.includes(path))
}
