import { posix } from 'node:path'
import type { Work, WorkLog } from '../../history/work-log'
import { localDay } from '../../support/calendar'
import { remember, sum } from '../../support/collections'
import { isMarkdown } from '../../support/paths'
import { code, shortHash, truncate } from '../../support/words'
import { defineClaim, UNCHECKED, type Outcome } from '../claim'
import { isDeclaredOpen, seemsOpen } from '../work/openness'
import { isTaskId, termsOf } from './terms'

/** A commit's title, with the files that it added. */
interface Candidate {
  work: Work
  terms: ReadonlySet<string>
}

interface WorkIndex {
  byTerm: Map<string, Candidate[]>
  /** From 0 for a term that every commit has, to 1 for one that a single commit has. */
  weightOf: (term: string) => number
}

const MOST_TERMS = 12
// An import or a scaffold names everything, and finishes nothing in particular.
const MOST_ADDED_FILES = 60
const LEAST_WEIGHT = 1
const LEAST_SHARE = 0.3

const indexes = new WeakMap<WorkLog, WorkIndex>()

/** Open work whose rarer words a later commit has in its title or in the names of its new files. */
export const likelyDone = defineClaim({
  id: 'already-done',
  summary: 'Open work resembles a later commit.',

  find: ({ document, statements, settings }) =>
    statements
      // Instructions are full of "must" and "needs", and none of it is ever done.
      .filter((statement) => (settings.profile === 'instructions' ? isDeclaredOpen : seemsOpen)(document, statement))
      .map((statement) => ({ statement, terms: termsOf(statement.text).slice(0, MOST_TERMS) })),

  async lookUp({ statement }, { history, whenWritten }) {
    const origin = await whenWritten(statement)
    return origin && { origin, log: await history.workSince(origin.id) }
  },

  judge({ terms }, facts): Outcome {
    if (!facts) return UNCHECKED
    const { byTerm, weightOf } = remember(indexes, facts.log, () => indexOf(facts.log))
    const had = facts.log.had(facts.origin.id)
    const later = new Set(terms.flatMap((term) => byTerm.get(term) ?? []).filter(({ work }) => !had.has(work.commit)))
    const whole = sum(terms, weightOf)
    const [best] = [...later]
      .map(({ work, terms: own }) => ({ work, shared: terms.filter((term) => own.has(term)) }))
      .map((match) => ({ ...match, weight: sum(match.shared, weightOf) }))
      .sort((left, right) => right.weight - left.weight)
    if (!best) return UNCHECKED
    const share = best.weight / whole
    const isAlike = best.shared.some(isTaskId) || share >= 0.5 || (best.weight >= LEAST_WEIGHT && share >= LEAST_SHARE)
    if (!isAlike) return UNCHECKED
    const { commit, title, committedAt } = best.work
    return {
      status: 'suspect',
      strength: share,
      message: `This may be done: ${shortHash(commit)} on ${localDay(committedAt)} is ${code(truncate(title, 80))}.`,
      help: 'Read that commit. If it finished the work, remove the line.',
      evidence: [
        {
          note: 'resembles it',
          commit,
          path: addedFiles(best.work).find((path) =>
            termsOf(posix.basename(path)).some((term) => best.shared.includes(term)),
          ),
        },
      ],
    }
  },
})

function indexOf({ work }: WorkLog): WorkIndex {
  const byTerm = new Map<string, Candidate[]>()
  // A commit that only edits notes talks about the work, and does not do it.
  const candidates = work
    .filter(
      ({ changes }) => changes.length === 0 || changes.some(({ path, status }) => status === 'A' || !isMarkdown(path)),
    )
    .map((own) => ({ work: own, terms: new Set([own.title, ...addedFiles(own)].flatMap(termsOf)) }))
  for (const candidate of candidates)
    for (const term of candidate.terms) remember(byTerm, term, () => []).push(candidate)
  const scale = Math.log(candidates.length + 20)
  return { byTerm, weightOf: (term) => 1 - Math.log(byTerm.get(term)?.length ?? 1) / scale }
}

function addedFiles({ changes }: Work): string[] {
  const added = changes.filter(({ status }) => status === 'A').map(({ path }) => path)
  return added.length > MOST_ADDED_FILES ? [] : added
}
