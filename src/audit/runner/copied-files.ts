import type { WorkTree } from '../../repository/project/work-tree'
import { withFolders } from '../../repository/snapshot/snapshot'
import type { FilesToCopy } from '../../write/scratch'

/** What an agent may see: the tracked files whose text git stores as it is, and the symlinks that lead to them. */
export async function filesForAgent(tree: WorkTree): Promise<FilesToCopy> {
  const withheld = await tree.withheld()
  const paths = [...tree.tracked.keys()].filter((path) => !withheld.has(path))
  const files = paths.filter((path) => tree.isRegularFile(path) && tree.realPathOf(path) === path)
  const emptyFolders = paths.filter((path) => tree.tracked.get(path)?.kind === 'submodule')
  const copied = withFolders([...files, ...emptyFolders])
  const symlinks = paths
    .filter((path) => tree.isLink(path))
    .map((path) => ({ path, target: tree.realPathOf(path) }))
    .filter(({ target }) => copied.has(target))
  return { root: tree.root, files, emptyFolders, symlinks }
}
