import type { Counting } from '../../git/commits'
import { keptInLfs, LFS_POINTER, shallowClone } from '../../project/obstacles'
import type { Repository } from '../../git/repository'
import type { Base } from '../../project/base'
import type { TextFile } from '../../project/work-tree'
import { findLastChange, isChangeProven, type LastChange } from '../last-change'
import { tipCopyOf, type Tip, type TipCopy } from './tip-copy'

/** How far behind a file is. `check` and the status line both take their count from here. */
export interface Distance extends TipCopy {
  /** Absent while a change is pending. */
  change?: LastChange
  commits: number
}

/** Throws where git lacks history or content that could affect the answer. */
export async function measureDistance(
  repository: Repository,
  base: Base | undefined,
  file: TextFile,
  counting: Counting,
): Promise<Distance> {
  const copy = await tipCopyOf(repository, base, file)
  if (LFS_POINTER.test(file.text)) throw keptInLfs(file.realPath)
  if (copy.pending || !copy.version) return { ...copy, commits: 0 }
  const { text } = copy.version
  const change = await findLastChange(repository, copy.version, counting.firstParent)
  // A commit that only took the content out of LFS looks like a change, and is none.
  const cameFromLfs = change.replaced.some((old) => Number(LFS_POINTER.exec(old.text)?.[1]) === Buffer.byteLength(text))
  if (LFS_POINTER.test(text) || cameFromLfs) throw keptInLfs(file.realPath)
  return { ...copy, change, commits: await commitsSince(repository, change, copy.tip, counting) }
}

export async function commitsSince(
  repository: Repository,
  change: LastChange,
  tip: Tip,
  counting: Counting,
): Promise<number> {
  const end = tip.commit ?? change.commit.id
  if (!(await isChangeProven(repository, change, end))) throw shallowClone()
  return repository.graph.count(change.commit.id, end, counting)
}
