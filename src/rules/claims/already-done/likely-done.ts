import { says } from '../../../document/language/says'
import { seemsOpen } from '../../../document/language/stance'
import type { Landed, Work } from '../../../repository/history/main-line'
import { isSource } from '../../../repository/snapshot/source'
import { localDay } from '../../../support/calendar'
import { indexBy, oncePer, sum } from '../../../support/collections'
import { code, shortHash, truncate } from '../../../support/words'
import { directForm, UNCHECKED, type Outcome } from '../claim'
import { mentionsIn } from '../shared/issue-numbers'
import { isTaskId, leadTermsOf, termsOf } from './terms'

/** A commit's title, or one file that it added. */
interface WorkTerms {
  work: Work
  path?: string
  terms: ReadonlySet<string>
}

interface WorkMatch extends WorkTerms {
  /** How much of the statement it accounts for, from 0 to 1. */
  share: number
}

type TermIndex = ReadonlyMap<string, WorkTerms[]>

// A commit that adds more files is an import or a scaffold, whose file names would match any task.
const MOST_ADDED_FILES = 200
const LEAST_SHARE = 0.6

/** Open work whose rarer words, or whose task id, a later commit has in its title or in the name of a new file. */
export const likelyDone = directForm({
  find: ({ document, statements, settings }) =>
    statements.flatMap((statement) => {
      // Instructions are full of "must" and of checklists, and none of it is ever done.
      const isOpen = settings.profile !== 'instructions' && seemsOpen(document, statement)
      const isCurrent = settings.profile === 'freeform' && statement.tense !== 'past' && !says('done', statement.text)
      if (!isOpen && !isCurrent) return []
      // An issue's number needs no English to be matched.
      const terms = isOpen
        ? leadTermsOf(statement.text).filter((term) => statement.kind !== 'heading' || isTaskId(term))
        : mentionsIn(document, statement).map(({ number }) => `#${number}`)
      return terms.length > 0 ? [{ statement, terms, key: terms.join() }] : []
    }),

  async judge({ statement, terms }, { since }): Promise<Outcome> {
    const landed = await (await since({ statement }))?.landed()
    if (!landed) return UNCHECKED
    const work = await landed.work()
    const [best] = indexesOf(work)
      .flatMap((index) => matchesIn(index, terms, landed))
      .sort((left, right) => right.share - left.share)
    if (!best) return UNCHECKED
    const { commit, title, pullRequest, committedAt } = best.work
    const named = `${code(truncate(title, 80))}${pullRequest === undefined ? '' : ` (#${pullRequest})`}`
    return {
      confidence: best.share * 0.9,
      message: `This may be done: ${shortHash(commit)} on ${localDay(committedAt)} ${best.path === undefined ? `is ${named}` : `added ${code(best.path)}`}.`,
      help: 'Read that commit. If it finished the work, remove the line.',
      evidence: [{ note: 'resembles it', commit, path: best.path }],
    }
  },
})

function matchesIn(index: TermIndex, terms: string[], { when }: Landed): WorkMatch[] {
  // A term that many commits share says little about any of them.
  const weightOf = (term: string): number => 1 / (1 + Math.log10(index.get(term)?.length ?? 1))
  const whole = sum(terms, weightOf)
  const later = new Set(terms.flatMap((term) => index.get(term) ?? []).filter(({ work }) => when(work) === 'after'))
  return [...later].flatMap((trace) => {
    const shared = terms.filter((term) => trace.terms.has(term))
    const share = sum(shared, weightOf) / whole
    const isAlike = shared.some(isTaskId) || (share >= LEAST_SHARE && (shared.length > 1 || terms.length <= 2))
    return isAlike ? [{ ...trace, share }] : []
  })
}

const indexesOf = oncePer((work: Work[]): TermIndex[] => {
  // A commit that only edits notes talks about the work, and does not do it.
  const titles = work
    .filter(({ changes }) => changes.length === 0 || changes.some(({ path }) => isSource(path)))
    .map((own): WorkTerms => ({
      work: own,
      terms: new Set(termsOf(`${own.title} ${own.pullRequest ? `#${own.pullRequest}` : ''}`)),
    }))
  const files = work.flatMap((own) => {
    const added = own.changes.filter(({ status, path }) => status === 'A' && !path.startsWith('.planning/'))
    return (added.length > MOST_ADDED_FILES ? [] : added).map(({ path }): WorkTerms => ({
      work: own,
      path,
      terms: new Set(termsOf(path.split('/').slice(-2).join('/'))),
    }))
  })
  return [titles, files].map((traces) => indexBy(traces, ({ terms }) => terms))
})
