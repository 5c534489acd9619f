import type { ChangedInput, Pair, TargetStatus } from '../../report/review-results'
import { groupBy, uniqueBy } from '../../support/collections'
import { code, shellWord, someOf } from '../../support/words'
import type { Observation, Rule } from '../rule'
import { typedFrom } from '../../support/paths'
import type { Remark } from '../../support/remark'

const MOST_NAMED = 3

export const reviewStale: Rule = {
  id: 'review-stale',
  summary: 'A reviewed document, or the file that it was reviewed against, has changed since.',
  level: 'warning',
  inRun: ({ staleReviews = [], prefix = '' }) =>
    perDocument(staleReviews, (targets) => ({ message: messageFor(targets), help: helpFor(targets, prefix) })),
}

export const reviewFailed: Rule = {
  id: 'review-failed',
  summary: 'A document failed its latest review, and has not changed since.',
  level: 'warning',
  inRun: ({ failedReviews = [], prefix = '' }) =>
    perDocument(failedReviews, (targets) => {
      const criteria = targets.map(({ criterion, note }) => code(criterion) + (note ? ` (${code(note)})` : ''))
      const commands = targets.slice(0, MOST_NAMED).map((pair) => `statefresh review queue ${pairWords(prefix, pair)}`)
      const rest = targets.length > MOST_NAMED ? ' `statefresh review status --all` lists every outcome.' : ''
      const help = [`Correct it, then review it again.${rest}`, ...commands].join('\n')
      return { message: `The document failed its review against ${someOf(criteria)}.`, help }
    }),
}

/** One finding for each document, however many files it was reviewed against. */
function perDocument(
  all: (TargetStatus & { file: string })[],
  describe: (targets: TargetStatus[]) => Remark,
): Observation[] {
  return [...groupBy(all, ({ document }) => document)].map(([path, targets]) => {
    const restsOn = [path, ...targets.flatMap(({ criterion, file }) => [criterion, file])]
    return { ...describe(targets), path, line: 1, restsOn }
  })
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

/** The pair as the `review` commands take it, from where the user stands. */
function pairWords(prefix: string, { document, criterion }: Pair): string {
  return `${shellWord(typedFrom(prefix, document))} --against ${shellWord(typedFrom(prefix, criterion))}`
}
