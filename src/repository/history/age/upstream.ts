import { mergeBase, readBranches, resolveCommit } from '../../git/refs'
import type { Project } from '../../project/project'
import { saysTheSame } from '../../../document/change'

/** The already-fetched upstream branch, and those of the files of which it has a newer copy than the checkout. */
export async function newerUpstream(
  { repository, tree }: Project,
  paths: string[],
): Promise<{ name: string; paths: string[] } | undefined> {
  const { git, blobs, head } = repository
  const name = head === undefined || paths.length === 0 ? undefined : (await readBranches(git)).upstream
  const theirs = name && (await resolveCommit(git, '@{upstream}'))
  const fork = head && theirs && (await mergeBase(git, head, theirs))
  if (!name || !theirs || !fork || fork === theirs) return undefined
  const changed = new Set((await repository.diffs.between(fork, theirs)).map(({ path }) => path))
  const isNewer = async (path: string): Promise<boolean> => {
    const realPath = tree.realPathOf(path)
    if (!changed.has(realPath)) return false
    const [text, ...known] = await Promise.all([
      blobs.textAt(theirs, realPath),
      blobs.textAt(fork, realPath),
      tree.tryReadText(path),
    ])
    return text !== undefined && !known.some((copy) => copy !== undefined && saysTheSame(copy, text))
  }
  const answers = await Promise.all(paths.map(isNewer))
  return { name, paths: paths.filter((_, index) => answers[index]) }
}
