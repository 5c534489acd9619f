import type { Counting } from '../git/commits'
import type { Repository } from '../git/repository'
import type { Base } from '../project/base'
import { shallowClone } from '../project/obstacles'
import type { TextFile } from '../project/work-tree'
import { findLastChange, isChangeProven, type LastChange } from './last-change'
import { tipCopyOf, type Tip, type TipCopy } from './tip-copy'

/** How far behind a file is. `check` and the status line both take their count from here. */
export interface Distance extends TipCopy {
  /** Absent while a change is pending. */
  change?: LastChange
  commits: number
}

/** Throws `shallow-clone` where missing history could affect the answer. */
export async function measureDistance(
  repository: Repository,
  base: Base | undefined,
  { realPath, text }: TextFile,
  counting: Counting,
): Promise<Distance> {
  const copy = await tipCopyOf(repository, base, realPath, text)
  if (copy.pending || !copy.version) return { ...copy, commits: 0 }
  const change = await findLastChange(repository, copy.version, counting.firstParent)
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
  return repository.distances.count(change.commit.id, end, counting)
}
