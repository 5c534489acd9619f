// What the claims about a GSD file share: finding its fields, and saying how far a phase has come.
import { posix } from 'node:path'
import { doneIn, isComplete, isExecuted, verificationOf, type Phase } from '../../../document/gsd/phase'
import { byNumbers, isBacklog } from '../../../document/gsd/phase-id'
import type { Planning } from '../../../document/gsd/planning'
import { homeOf, POSITION_SECTION, positionField } from '../../../document/gsd/position'
import { isLogHeading, type Statement } from '../../../document/language/statements'
import { fieldKey, findBodyFields } from '../../../document/markdown/fields'
import { ifPossible } from '../../../support/failure'
import type { Evidence } from '../../../support/remark'
import { plural } from '../../../support/words'
import { statementOn, type CheckedFile, type Claim, type ClaimContext } from '../claim'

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
      if (!field || !statement || statement.headings.some(isLogHeading)) return []
      const { line, value } = field
      const inFrontMatter = field === key
      return [{ statement, line, value, inFrontMatter, key: `${label} ${String(inFrontMatter)} ${figuresIn(value)}` }]
    })
  })
}

/** A field's numbers, which are its claim's key: rewording the text around them makes no new claim. */
function figuresIn(value: string): string {
  return value.match(/\d+(?:\.\d+)*/g)?.join(' ') ?? ''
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

/** The summaries of a phase that came after a statement was written. */
export async function summariesSince(phase: Phase, statement: Statement, { since }: ClaimContext): Promise<string[]> {
  // Archiving renames every summary, so all of them would look new.
  const summaries = phase.isArchived ? [] : phase.plans.flatMap(({ summary }) => summary ?? [])
  const age = summaries.length > 0 ? await ifPossible(since({ statement })) : undefined
  const then = await age?.snapshot()
  return then ? summaries.filter((path) => !then.has(path)) : []
}

/** The phase to which the work has moved on from a finished one. Phases are not always done in order, so a number is not enough. */
export async function movedOnTo(
  phase: Phase,
  planning: Planning,
  statement: Statement,
  context: ClaimContext,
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
  const arrivals = await Promise.all(candidates.map((other) => summariesSince(other, statement, context)))
  return (
    candidates.findLast((other, index) => arrivals[index]?.length && later.includes(other)) ??
    candidates.find((_, index) => arrivals[index]?.length)
  )
}
