import type { CheckedFile } from '../rules/claims/claim'
import type { Repository } from '../repository/git/repository'
import { says } from '../document/language/says'
import { splitLines } from '../support/text'

/**
 * Whether a change also made the file speak of another repository. What that change took away may live on there, and its
 * author left the file's mentions of it standing. Without a commit, the change is the one that is pending.
 */
export async function handsOver(
  { blobs }: Repository,
  file: CheckedFile,
  commit: string | undefined,
): Promise<boolean> {
  const remarksIn = (text = ''): number => splitLines(text).filter((line) => says('other-repository', line)).length
  if (remarksIn(file.text) === 0) return false
  const [before, after] = await Promise.all([
    blobs.textAt(commit === undefined ? 'HEAD' : `${commit}^`, file.realPath),
    commit === undefined ? file.text : blobs.textAt(commit, file.realPath),
  ])
  return before !== undefined && remarksIn(after) > remarksIn(before)
}
