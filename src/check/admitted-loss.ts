import type { CheckedFile, Claim } from '../rules/claims/claim'
import type { Repository } from '../repository/git/repository'
import { admissionsAbout } from '../document/language/admissions'
import { tryParseDocument } from '../document/markdown/document'
import { passagesOf } from '../document/markdown/passages'

/**
 * Whether a line was reworded to say that the thing has gone. "`x` fails" may describe a working `x`, so the words count only
 * if they came with the commit that removed it, or later. Without a commit, the removal is pending.
 */
export async function admitsLoss(
  { blobs }: Repository,
  file: CheckedFile,
  { statement, mark }: Claim,
  commit: string | undefined,
): Promise<boolean> {
  const admissions = mark === undefined ? [] : admissionsAbout(mark, statement)
  if (mark === undefined || admissions.length === 0) return false
  const source = await blobs.textAt(commit === undefined ? 'HEAD' : `${commit}^`, file.realPath)
  const document = source === undefined ? undefined : await tryParseDocument(source)
  const earlier = (document ? passagesOf(document) : [])
    .filter(({ text }) => text.includes(mark))
    .map((passage) => admissionsAbout(mark, passage))
  return earlier.length > 0 && !earlier.some((words) => admissions.every((word) => words.includes(word)))
}
