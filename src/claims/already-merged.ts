import type { Commit } from '../git/commits'
import type { LogEntry } from '../git/log'
import { toLanding } from '../history/landings'
import type { Log } from '../history/work-log'
import type { Document } from '../markdown/document'
import { clauseAt, type Statement } from '../markdown/statements'
import { isStruckAt, reportsDone } from '../markdown/tense'
import { localDay } from '../support/calendar'
import { code, shortHash } from '../support/words'
import { defineForm, UNCHECKED, withForms, type CheckedFile, type Outcome } from './claim'
import { isOwn, mentionsIn } from './mentions'
import { hasOpenStatus } from './work/openness'

const OPEN_WORDING =
  /\b(?:pending|awaiting|awaits|(?:in|under|needs?|for) review|waiting (?:on|for)|blocked (?:by|on)|(?:is|are|remains?|still) open|open pr|unmerged|not (?:yet )?merged|(?:ready|needs?) to (?:be )?merged?|in flight)\b|#\d+\W{1,4}open\b/i
const BACKGROUND =
  /\b(?:after|since|see|from|per|in|by|like|via|of|with|cf|refs?|following|follow-? ?ups?(?: (?:to|on|for))?|builds? on|building on|based on|context|unlike|related(?: to)?|backport\w*|cherry-pick\w*|revert\w*|monitor\w*|deploy\w*|that|which|qa|announce|ticket|roll(?:ing)? ?(?:out|back)|our|the(?= #)|left on|colou?r to|similar to|behind|(?<!\b(?:wait\w*|prs?|requests?|reviews?|fix) )for)\W{1,4}(?:(?:the )?(?:prs?|issues?|pull requests?)\W{1,3})?(?:#\d+\W+(?:and )?)*$/i

const AFTER_MERGE = /^#\d+\W+(?:after (?:the |its )?merg|post-merge)/i
/** What it needs may come after the merge, unless it is a step towards one. */
const NEEDS_MORE = /^#\d+\W+(?:still )?(?:needs|requires) (?!.{0,20}\b(?:review|rebas|approv|merg|fix))/i
const CLOSING_KEYWORD =
  /(?<!\b(?:not|partially|partly) )\b(?:clos(?:e|es|ed)|fix(?:es|ed)?|resolv(?:e|es|ed)):? +#(\d+)\b/gi

const BRANCH =
  /(?<=\bbranch\W{1,5})[\w.-]+[/-][\w./-]*\w|(?<![\w/.-])(?:feat|feature|fix|bugfix|hotfix|chore|refactor)\/[\w./-]*\w/gi
const MERGED_BRANCH =
  /^Merge (?:pull request #\d+ from [^/\s]+\/(\S+)|(?:remote-tracking )?branch '(?:origin\/)?([^']+)')/

type Stance = 'explicit' | 'by-section'

/** A pull request or issue, by its number. */
const closedNumber = defineForm({
  find: (file) =>
    currentProse(file).flatMap((statement) =>
      mentionsIn(file.document, statement).flatMap((mention) => {
        const stance = stanceOf(file.document, statement, mention.start)
        const isIssue = /\bissue\W{0,3}$/i.test(clauseAt(statement, mention.start).before)
        return stance ? [{ ...mention, statement, stance, isIssue }] : []
      }),
    ),

  async lookUp(work, { history, whenWritten }) {
    const origin = (await isOwn(work, history)) ? await whenWritten(work.statement) : undefined
    return origin && { origin, log: await history.logSince(origin.id) }
  },

  judge({ number, stance, isIssue }, facts): Outcome {
    const closing = facts && closingOf(facts.log.entries, number, isIssue)
    return closing ? judgeClosing(`#${number}`, stance, { ...facts, ...closing }) : UNCHECKED
  },
})

/** A branch, by the name that its merge commit gives. */
const mergedBranch = defineForm({
  find: (file) =>
    currentProse(file).flatMap((statement) =>
      [...statement.text.matchAll(BRANCH)].flatMap(({ 0: branch, index }) => {
        const stance = stanceOf(file.document, statement, statement.start + index)
        return stance ? [{ statement, branch, stance }] : []
      }),
    ),

  async lookUp({ statement }, { history, whenWritten }) {
    const origin = await whenWritten(statement)
    return origin && { origin, log: await history.logSince(origin.id) }
  },

  judge({ branch, stance }, facts): Outcome {
    const merges = facts?.log.entries.filter(({ subject }) => MERGED_BRANCH.exec(subject)?.includes(branch)) ?? []
    const [entry, another] = merges
    // A branch that is merged again and again lives on.
    return facts && entry && !another ? judgeClosing(branch, stance, { ...facts, entry, how: 'merged' }) : UNCHECKED
  },
})

export const alreadyMerged = withForms(
  { id: 'already-merged', summary: 'Work that the file presents as open has since been merged or closed.' },
  [closedNumber, mergedBranch],
)

function currentProse({ document, statements }: CheckedFile): Statement[] {
  return statements.filter(
    ({ kind, tense, start }) => kind !== 'code' && tense !== 'past' && start >= (document.frontMatter?.end ?? 0),
  )
}

function judgeClosing(
  name: string,
  stance: Stance,
  { origin, log, entry, how }: { origin: Commit; log: Log; entry: LogEntry; how: string },
): Outcome {
  const [mainLine = '', branch] = entry.parents
  const arrivedWithIt =
    entry.id === origin.id ||
    (branch !== undefined && log.ancestry(branch).has(origin.id) && !log.ancestry(mainLine).has(origin.id))
  const isLater =
    !log.ancestry(origin.id).has(entry.id) && Date.parse(entry.committedAt) >= Date.parse(origin.authoredAt)
  if (arrivedWithIt ? stance !== 'explicit' : !isLater) return UNCHECKED
  return {
    status: 'false',
    message: `${code(name)} is presented as open, but was ${how} in ${shortHash(entry.id)} on ${localDay(entry.committedAt)}.`,
    help: 'Remove it from the open work, or say what is left of it.',
    evidence: [{ note: how, commit: entry.id }],
  }
}

function closingOf(
  log: LogEntry[],
  number: number,
  isIssue: boolean,
): { entry: LogEntry; how: 'merged' | 'closed' } | undefined {
  const mention = new RegExp(`#${number}(?!\\d)`)
  const naming = log.filter(({ subject, body }) => mention.test(subject) || mention.test(body))
  if (naming.some(({ subject }) => /^revert\b/i.test(subject))) return undefined
  const [merge, another] = naming.filter((entry) => toLanding(entry).pullRequest === number)
  // Several subjects that end in one number are work on an issue, not a squashed pull request.
  if (merge && !isIssue && (!another || merge.parents.length > 1)) return { entry: merge, how: 'merged' }
  const closes = ({ subject, body }: LogEntry): boolean =>
    [...`${subject}\n${body}`.matchAll(CLOSING_KEYWORD)].some(([, closed]) => Number(closed) === number)
  const entry = naming.find(closes)
  return entry && { entry, how: 'closed' }
}

/** Whether the number is shown as open in so many words, or only by the section that it stands in. */
function stanceOf(document: Document, statement: Statement, offset: number): Stance | undefined {
  const { text, introductions, tense } = statement
  const { before, after } = clauseAt(statement, offset)
  if (isStruckAt(statement, offset) || reportsDone(before + after) || AFTER_MERGE.test(after)) return undefined

  // The words nearest to the number, up to any other number, are the ones about it.
  const near = before.replace(/^[^]*#\d+[^,]*,/, '').slice(-40) + after.replace(/(?<=.),[^,]*#\d[^]*/, '').slice(0, 60)
  const isBackground = BACKGROUND.test(before) && !/\bblocked by\W+(?:pr\W+)?$/i.test(before)
  if (isBackground || /^#\d+\W+(?:broke|introduced|caused|skipped|left|changed)\b/.test(after)) return undefined
  if (OPEN_WORDING.test(near) || hasOpenStatus(document, statement)) return 'explicit'
  if (NEEDS_MORE.test(after)) return undefined
  // The words above are English; in another script, a line may well say "merged".
  const isReadable = !/[Ѐ-ӿ぀-鿿가-힣]/.test(text)
  return tense === 'planned' && isReadable && ![text, ...introductions].some(reportsDone) ? 'by-section' : undefined
}
