import { clauseAt, isStruckAt } from '../../document/language/clause'
import { says, saysOf } from '../../document/language/says'
import { hasOpenStatus } from '../../document/language/stance'
import type { Statement } from '../../document/language/statements'
import { slice, type Span } from '../../document/markdown/spans'
import type { Landed } from '../../repository/history/main-line'
import { localDay } from '../../support/calendar'
import { indexBy, oncePer } from '../../support/collections'
import { code, shortHash } from '../../support/words'
import {
  directForm,
  FINISHED_ADVICE,
  UNCHECKED,
  type CheckedFile,
  type Claim,
  type ClaimKind,
  type Outcome,
} from './claim'
import { isAside } from './shared/excuses'
import { isOwn, mentionsIn } from './shared/issue-numbers'

const CLOSING_KEYWORD =
  /(?<!\b(?:not|partially|partly) )\b(?:clos(?:e|es|ed)|fix(?:es|ed)?|resolv(?:e|es|ed)):? +#(\d+)\b/gi

const BRANCH =
  /(?<=\bbranch\W{1,5})[\w.-]+[/-][\w./-]*\w|(?<![\w/.-])(?:feat|feature|fix|bugfix|hotfix|chore|refactor)\/[\w./-]*\w/gi
const MERGED_BRANCH =
  /^Merge (?:pull request #\d+ from [^/\s]+\/(\S+)|(?:remote-tracking )?branch '(?:origin\/)?([^']+)')/

interface OpenWork extends Claim {
  /** Shown as open in so many words, and not only by the section that it stands in. */
  isExplicit: boolean
}

type LandedEntry = Landed['entries'][number]

/** A pull request or issue, by its number. */
const closedNumber = directForm({
  find: (file) =>
    currentProse(file).flatMap((statement) =>
      mentionsIn(file.document, statement).flatMap((mention) => {
        const isIssue = /\bissue\W{0,3}$/i.test(clauseAt(statement, mention.start).before)
        return openWork(file, statement, mention, `#${mention.number}`).map((work) => ({
          ...mention,
          ...work,
          isIssue,
        }))
      }),
    ),

  async judge(work, { file, mainLine, since }): Promise<Outcome> {
    if (isAside(work, file)) return UNCHECKED
    const landed = (await isOwn(work, mainLine)) ? await (await since(work))?.landed() : undefined
    const naming = landed && byNumber(landed.entries).get(work.number)
    const news = naming?.filter((entry) => landed?.when(entry) !== 'before') ?? []
    if (!landed || news.some(({ subject }) => /^revert\b/i.test(subject))) return UNCHECKED

    const [merge, another] = news.filter(({ pullRequest }) => pullRequest === work.number)
    // Several subjects that end in one number are work on an issue, not a squashed pull request.
    if (merge && !work.isIssue && (!another || merge.parents.length > 1)) return closedBy(merge, 'merged', work, landed)
    const closing = news.find(({ subject, body }) =>
      [...`${subject}\n${body}`.matchAll(CLOSING_KEYWORD)].some(([, closed]) => Number(closed) === work.number),
    )
    return closing ? closedBy(closing, 'closed', work, landed) : UNCHECKED
  },
})

/** A branch, by the name that its merge commit gives. */
const mergedBranch = directForm({
  find: (file) =>
    currentProse(file).flatMap((statement) =>
      [...statement.text.matchAll(BRANCH)].flatMap(({ 0: name, index }) => {
        const start = statement.start + index
        return openWork(file, statement, { start, end: start + name.length }, name)
      }),
    ),

  async judge(work, { since }): Promise<Outcome> {
    const landed = await (await since(work))?.landed()
    const isItsMerge = (entry: LandedEntry): boolean => Boolean(MERGED_BRANCH.exec(entry.subject)?.includes(work.key))
    const [merge, another] =
      landed?.entries.filter((entry) => isItsMerge(entry) && landed.when(entry) !== 'before') ?? []
    // A branch that is merged again and again lives on.
    return landed && merge && !another ? closedBy(merge, 'merged', work, landed) : UNCHECKED
  },
})

export const alreadyMerged: ClaimKind = {
  id: 'already-merged',
  summary: 'Work that the file presents as open has since been merged or closed.',
  forms: [closedNumber, mergedBranch],
}

function currentProse({ document, statements }: CheckedFile): Statement[] {
  return statements.filter(
    ({ kind, tense, start }) => kind !== 'code' && tense !== 'past' && start >= (document.frontMatter?.end ?? 0),
  )
}

function openWork({ document }: CheckedFile, statement: Statement, mention: Span, key: string): OpenWork[] {
  const { text, introductions, tense } = statement
  const { before, after } = clauseAt(statement, mention.start)
  if (
    isStruckAt(statement, mention.start) ||
    says('done', before + after) ||
    (saysOf('background', statement, mention) && !saysOf('described-as-open', statement, mention))
  ) {
    return []
  }
  const isExplicit = saysOf('unmerged', statement, mention) || hasOpenStatus(document, statement)
  // The cues are English; in another script, a line may well say "merged".
  const isReadable = !/[Ѐ-ӿ぀-鿿가-힣]/.test(text)
  const isBySection = tense === 'planned' && isReadable && ![text, ...introductions].some((part) => says('done', part))
  return isExplicit || isBySection ? [{ statement, key, mark: slice(document.text, mention), isExplicit }] : []
}

const byNumber = oncePer((entries: LandedEntry[]) =>
  indexBy(entries, ({ subject, body }) => new Set(`${subject} ${body}`.match(/(?<=#)\d+/g)?.map(Number))),
)

function closedBy(entry: LandedEntry, how: string, { key, isExplicit }: OpenWork, { when }: Landed): Outcome {
  // A line that arrives with its own pull request may only say what that is about.
  if (when(entry) === 'with' && !isExplicit) return UNCHECKED
  return {
    confidence: 'proved',
    message: `${code(key)} is presented as open, but was ${how} in ${shortHash(entry.id)} on ${localDay(entry.committedAt)}.`,
    help: FINISHED_ADVICE,
    evidence: [{ note: how, commit: entry.id }],
  }
}
