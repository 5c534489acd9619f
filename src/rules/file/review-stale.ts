import type { ChangedInput, TargetStatus } from '../../report/review-results'
import { groupBy, uniqueBy } from '../../support/collections'
import { code, someOf } from '../../support/words'
import { MOST_NAMED, pairWords } from './review-wording'
import type { Rule } from '../rule'

export const reviewStale: Rule = {
  id: 'review-stale',
  summary: 'A reviewed document, or the file that it was reviewed against, has changed since.',
  level: 'warning',
  inRun: ({ staleReviews = [], prefix = '' }) =>
    [...groupBy(staleReviews, ({ document }) => document)].map(([document, targets]) => ({
      message: messageFor(targets),
      help: helpFor(targets, prefix),
      path: document,
      line: 1,
      restsOn: [document, ...targets.flatMap(({ criterion, file }) => [criterion, file])],
    })),
}

function messageFor(targets: TargetStatus[]): string {
  const [only] = targets.length === 1 ? targets : []
  const subject = only
    ? `The review against ${code(only.criterion)} (revision ${only.revision}) is`
    : `${targets.length} reviews, against ${someOf(targets.map(({ criterion }) => code(criterion)))}, are`
  const inputs = targets.flatMap(({ changed_inputs }) => changed_inputs)
  const changes = uniqueBy(inputs, ({ path }) => path).map(describeChange)
  const failed = targets.filter(({ outcome }) => outcome === 'fail').length
  const outcome = failed === 0 ? '' : ` ${only ? 'It' : `${failed} of them`} had failed.`
  return `${subject} out of date: ${someOf(changes)}.${outcome}`
}

function describeChange({ path, status, cause }: ChangedInput): string {
  return `${code(path)} ${cause ? 'has become unreadable' : status === 'input-missing' ? 'is gone' : 'has changed'}`
}

/** A missing file comes first, since nothing can be reviewed without it. */
function helpFor(targets: TargetStatus[], prefix: string): string {
  const broken = targets.filter(({ changed_inputs }) => changed_inputs.some(({ status }) => status === 'input-missing'))
  const shown = (broken.length > 0 ? broken : targets).slice(0, MOST_NAMED)
  const rest = shown.length < targets.length ? ['statefresh review status  # lists the rest'] : []
  if (broken.length > 0) {
    const cause = broken.flatMap(({ changed_inputs }) => changed_inputs).find((input) => input.cause)?.cause
    return [
      `${cause ?? 'A review needs both files.'} Restore the file, or end the baseline:`,
      ...shown.map((target) => `statefresh review retire ${pairWords(prefix, target)}`),
      ...rest,
    ].join('\n')
  }
  return [
    'Review it again, or acknowledge a change that does not matter:',
    ...shown.flatMap((target) => [
      `statefresh review queue ${pairWords(prefix, target)}`,
      `statefresh review ack ${pairWords(prefix, target)} --revision ${target.revision}`,
    ]),
    ...rest,
  ].join('\n')
}
