// What the claims about a GSD file share: finding its fields, and saying how far a phase has come.
import { posix } from 'node:path'
import { doneIn, isComplete, isExecuted, verificationOf, type Phase } from '../../gsd/phase'
import { byNumbers, isBacklog } from '../../gsd/phase-id'
import type { Planning } from '../../gsd/planning'
import { homeOf, POSITION_SECTION, positionField } from '../../gsd/position'
import { fieldKey, findBodyFields } from '../../markdown/fields'
import type { Statement } from '../../markdown/statements'
import { isLogHeading } from '../../markdown/tense'
import type { Evidence } from '../../support/evidence'
import { ifPossible } from '../../support/failure'
import { plural } from '../../support/words'
import { statementOn, type CheckedFile, type Claim, type Sources } from '../claim'

/** A field of the front matter or of the body, with its statement. */
export interface StatedField extends Claim {
  value: string
  inFrontMatter: boolean
}

/** The fields with these labels. In the body, only the first counts: older positions are often kept below it. */
export function fieldsNamed(file: CheckedFile, ...labels: string[]): StatedField[] {
  if (file.settings.profile !== 'gsd') return []
  const { document } = file
  return labels.flatMap((label) => {
    const key = document.frontMatter?.fields.find(
      (field) => fieldKey(field.key.replace(/^session\w*\./, '')) === fieldKey(label),
    )
    const isPosition = homeOf(document, label)?.section === POSITION_SECTION
    const body = isPosition ? positionField(document, label) : findBodyFields(document, label)[0]
    return [key, body].flatMap((field) => {
      const statement = statementOn(file, field?.line)
      const isLog = statement?.headings.some(isLogHeading)
      return field && statement && !isLog
        ? [{ statement, line: field.line, value: field.value, inFrontMatter: field === key }]
        : []
    })
  })
}

export function planningPaths({ home }: Planning): string[] {
  return ['phases', 'milestones', 'todos', 'ROADMAP.md'].map((name) => posix.join(home, name))
}

/** How far a phase has come, as words that follow "phase 3", and the file that shows it. */
export function progressOf(phase: Phase, { home }: Planning): { words: string; evidence: Evidence[] } {
  const [done, verification] = [doneIn(phase), verificationOf(phase)]
  const say = (words: string, path: string | undefined): { words: string; evidence: Evidence[] } => ({
    words,
    evidence: [{ note: `phase ${phase.id} ${words}`, path }],
  })
  const folder = phase.folders[0]?.path ?? posix.join(home, 'ROADMAP.md')
  if (phase.isShipped && isComplete(phase)) {
    return say(`was shipped${phase.milestone ? ` in ${phase.milestone}` : ''}`, folder)
  }
  if (verification) return say('passed its verification', verification)
  if (done > 0) return say(`has a summary for ${done} of its ${plural(phase.plans.length, 'plan')}`, folder)
  if (phase.isMarkedComplete) return say('is complete in the roadmap', posix.join(home, 'ROADMAP.md'))
  if (hasClearedWork(phase)) return say('has finished plans, by its summaries and the roadmap', folder)
  return say(
    phase.plans.length > 0 ? `has ${plural(phase.plans.length, 'plan')}, none of them done` : 'has not begun',
    folder,
  )
}

/** Some projects remove a plan once it is done. A summary alone might be about anything, so the roadmap must agree. */
export function hasClearedWork({ folders, mostListed }: Phase): boolean {
  return (mostListed?.done ?? 0) > 0 && folders.some(({ straySummaries }) => straySummaries.length > 0)
}

/** The summaries of a phase that were committed after a statement was written. */
export async function summariesSince(
  phase: Phase,
  statement: Statement,
  { tree, history, whenWritten }: Sources,
): Promise<string[]> {
  // The archive's files are all new under their present names.
  const summaries = phase.isArchived
    ? []
    : phase.plans.flatMap(({ summary }) => (summary && tree.tracked.has(summary) ? [summary] : []))
  const origin = summaries.length > 0 ? await ifPossible(whenWritten(statement)) : undefined
  if (!origin) return []
  const existed = await Promise.all(summaries.map((path) => history.existedAt(origin.id, path)))
  return summaries.filter((_, index) => !existed[index])
}

/** The phase to which the work has moved on from a finished one. Phases are not always done in order, so a number is not enough. */
export async function movedOnTo(
  phase: Phase,
  planning: Planning,
  statement: Statement,
  sources: Sources,
): Promise<Phase | undefined> {
  if (!isExecuted(phase)) return undefined
  // Numbering may start again with each milestone, so an earlier one can hold the higher numbers.
  const isOfEarlierMilestone = ({ milestone, isShipped }: Phase): boolean =>
    isShipped && milestone !== undefined && byNumbers(milestone, phase.milestone ?? milestone) < 0
  const begun = planning.phases
    .filter((other) => other !== phase && !isBacklog(other.id) && !isOfEarlierMilestone(other))
    .filter((other) => doneIn(other) > 0 || isComplete(other) || hasClearedWork(other))
  const isLaterMilestone = ({ milestone, isShipped }: Phase): boolean =>
    phase.isShipped &&
    phase.milestone !== undefined &&
    (isShipped ? byNumbers(milestone ?? '', phase.milestone) > 0 : milestone !== undefined)
  const later = begun.filter((other) => byNumbers(other.id, phase.id) > 0 && (!other.isShipped || phase.isShipped))
  // An inserted phase, such as 2.1, is done after those that follow it as often as not.
  const isInOrder = isComplete(phase) && /^\d+$/.test(phase.id)
  const further = isInOrder ? later.findLast((other) => !isExecuted(other) || later.length > 1) : undefined
  const plain = begun.findLast(isLaterMilestone) ?? further
  if (plain) return plain
  const candidates = [...later, ...begun.filter((other) => !other.isShipped && !later.includes(other))]
  const arrivals = await Promise.all(candidates.map((other) => summariesSince(other, statement, sources)))
  return (
    candidates.findLast((other, index) => arrivals[index]?.length && later.includes(other)) ??
    candidates.find((_, index) => arrivals[index]?.length)
  )
}
