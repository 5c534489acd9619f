import escapeRegExp from 'escape-string-regexp'
import type { Lookups } from '../../history/lookups'
import { code, shortHash } from '../../support/words'
import type { Disproof } from '../claim'

/** How a name left a file. */
export interface WordRemoval {
  path: string
  /** The commit that wrote the statement, at which the file had the name. */
  existedAt: string
  /** Absent while the removal is uncommitted. */
  commit?: string
  /** What stands in its place, in a line that is otherwise the same. */
  successor?: string
}

/** `definition` tells the line that defines the name from others that have it. */
export async function removalOfWord(
  history: Lookups,
  word: string,
  { path, existedAt }: Pick<WordRemoval, 'path' | 'existedAt'>,
  definition = new RegExp(`\\b${escapeRegExp(word)}\\b`),
): Promise<WordRemoval> {
  const defines = (line: string): boolean => definition.test(line)
  const hunks = await history.editsAbout(word, path, existedAt)
  const hunk = hunks.find(({ removed, added }) => removed.some(defines) && !added.some(defines))
  if (!hunk) return { path, existedAt }
  const index = hunk.removed.findIndex(defines)
  const [old = '', replacement = ''] = [hunk.removed[index], hunk.added[index]]
  const at = old.indexOf(word)
  const [before, after] = [old.slice(0, at), old.slice(at + word.length)]
  const isAlike =
    hunk.removed.length === hunk.added.length && replacement.startsWith(before) && replacement.endsWith(after)
  const between = replacement.slice(before.length, replacement.length - after.length)
  // Another function may take the same place and the same parameters. Then its body is another too.
  const [oldBody = '', newBody] = [hunk.removed[index + 1], hunk.added[index + 1]]
  const hasNewBody = oldBody.search(/\S/) > old.search(/\S/) && oldBody.replaceAll(word, () => between) !== newBody
  return {
    path,
    existedAt,
    commit: hunk.commit,
    successor: isAlike && !hasNewBody && /^[\w:.-]+$/.test(between) ? between : undefined,
  }
}

/** `subject` starts the sentence, as in "The script `x`". */
export function removedName(
  subject: string,
  { path, existedAt, commit, successor }: WordRemoval,
): Omit<Disproof, 'status'> {
  const what = successor === undefined ? 'was removed from' : `was renamed to ${code(successor)} in`
  return {
    message: `${subject} ${what} ${code(path)} ${commit === undefined ? 'since this line was written' : `by ${shortHash(commit)}`}.`,
    help: correctionAdvice(successor),
    evidence: [
      ...(commit === undefined ? [] : [{ note: successor === undefined ? 'removed' : 'renamed', commit, path }]),
      { note: 'existed when this was written', commit: existedAt, path },
    ],
    restsOn: [path],
  }
}

export function correctionAdvice(successor?: string): string {
  return successor === undefined
    ? 'Correct the line to what the repository has now, or remove it.'
    : `Write ${code(successor)}, and check that the line still holds.`
}
