// Reasons to leave a line alone although the repository contradicts something that it mentions.
import { isQuotedAt } from '../../../document/language/clause'
import { cuesIn, says, saysOf } from '../../../document/language/says'
import { tryParseDocument } from '../../../document/markdown/document'
import { passagesOf } from '../../../document/markdown/passages'
import type { Break } from '../../../repository/history/origin/breaking-commit'
import { withEnding } from '../../../repository/snapshot/snapshot'
import { wordInSource } from '../../../repository/snapshot/source'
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
  if (isAside(claim, context.file) || (broken.isOlderThanLine && (await mayTellOfChange(claim, context)))) return true
  return movedToOtherRepository(broken, context)
}

/** A line may be telling of a change unless it speaks in the present, and names nothing that could have taken the thing's place. */
async function mayTellOfChange({ statement, mark = '' }: Claim, { present }: ClaimContext): Promise<boolean> {
  const start = statement.start + Math.max(0, statement.text.indexOf(mark))
  const mention = { start, end: start + mark.length }
  if (says('admits-loss', statement.text) || saysOf('tells-of-change', statement, mention)) return true
  const names = [...statement.text.matchAll(/`([^`(]+)[^`]*`/g)].map(([, name = '']) => name)
  const exists = async (name: string): Promise<boolean> =>
    (await withEnding(present, name.replace(/^\.?\/|\/$/g, ''))).length > 0 ||
    (await present.search(wordInSource(name))).found.size > 0
  return (await Promise.all(names.filter((name) => !name.includes(mark)).map(exists))).includes(true)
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
