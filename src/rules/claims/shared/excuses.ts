// Reasons to leave a line alone although the repository contradicts something that it mentions.
import { isQuotedAt } from '../../../document/language/clause'
import { cuesIn, says, saysOf } from '../../../document/language/says'
import { tryParseDocument } from '../../../document/markdown/document'
import { passagesOf } from '../../../document/markdown/passages'
import type { Break } from '../../../repository/history/origin/breaking-commit'
import { splitLines } from '../../../support/text'
import type { CheckedFile, Claim, ClaimContext } from '../claim'

/** What follows a name, up to the next thing that is spoken of. The other names of a list share what is said of it. */
const SAID_AFTER = /^(?:[ ,/]*(?:and |or )?`[^`]*`)*([^`]*)/

/** Whether the mention is only an example or a quotation. Instructions teach by those; in a state file, they are reports like the rest. */
export function isAside({ statement, start, end }: Claim, { settings }: CheckedFile): boolean {
  if (settings.profile !== 'instructions' || start === undefined || end === undefined) return false
  return isQuotedAt(statement, start) || saysOf('aside', statement, { start, end })
}

/** The excuses that apply to any claim. */
export async function isExcused(claim: Claim, broken: Break, context: ClaimContext): Promise<boolean> {
  const tellsOfIt = broken.isOlderThanLine && says('admits-loss', claim.statement.text)
  return tellsOfIt || isAside(claim, context.file) || movedToOtherRepository(broken, context)
}

/** The excuses for a claim that something exists. */
export async function isLossExcused(claim: Claim, broken: Break, context: ClaimContext): Promise<boolean> {
  return (await isExcused(claim, broken, context)) || admitsLoss(claim, broken, context)
}

/** Whether the breaking commit also made the file speak of another repository, where what it deleted may live on. */
async function movedToOtherRepository({ commit, move }: Break, { file, textAround }: ClaimContext): Promise<boolean> {
  const remarksIn = (text = ''): number => splitLines(text).filter((line) => says('other-repository', line)).length
  if (move?.to !== undefined || remarksIn(file.text) === 0) return false
  const { before, after } = await textAround(commit)
  return before !== undefined && remarksIn(after) > remarksIn(before)
}

/**
 * Whether the line was reworded to say that the thing has gone. "`x` fails" may describe an `x` that exists, so such words
 * count only if the line did not have them before the breaking commit.
 */
async function admitsLoss(
  { statement, mark }: Claim,
  { commit }: Break,
  { textAround, present }: ClaimContext,
): Promise<boolean> {
  const words = mark === undefined ? [] : wordsOfLoss(mark, statement.text)
  if (mark === undefined || words.length === 0) return false
  const { before } = await textAround(commit)
  const document = before === undefined ? undefined : await tryParseDocument(before, present.cache)
  const earlier = (document ? passagesOf(document) : []).filter(({ text }) => text.includes(mark))
  return (
    earlier.length > 0 && !earlier.some(({ text }) => words.every((word) => wordsOfLoss(mark, text).includes(word)))
  )
}

/** The words around a name by which a text may be saying that the thing has gone, or does not work. */
function wordsOfLoss(name: string, text: string): string[] {
  const at = text.indexOf(name)
  if (at === -1) return []
  const [before, rest] = [text.slice(0, at), text.slice(at + name.length)]
  const isInSpan = before.split('`').length % 2 === 0
  const lead = (isInSpan ? before.slice(0, before.lastIndexOf('`')) : before).split(/[,;—–]|\. /).at(-1) ?? ''
  const after = SAID_AFTER.exec(isInSpan ? rest.slice(rest.indexOf('`') + 1) : rest)?.[1] ?? ''
  return cuesIn('admits-loss', `${lead} ${after}`)
}
