import { typedFrom } from '../support/paths'
import { code, listOf, shellWord } from '../support/words'
import type { Rule } from './rule'

export const reviewStale: Rule = {
  id: 'review-stale',
  summary: 'A reviewed document, or the file that it was reviewed against, has changed since.',
  level: 'warning',
  inRun: ({ staleReviews = [], prefix = '' }) =>
    staleReviews.map(({ document, criterion, revision, file, changed_inputs }) => {
      const changes = changed_inputs.map(
        ({ path, status, cause }) =>
          `${code(path)} ${cause ? 'has become unreadable' : status === 'input-missing' ? 'is gone' : 'has changed'}`,
      )
      const pair = `${shellWord(typedFrom(prefix, document))} --against ${shellWord(typedFrom(prefix, criterion))}`
      const help = changed_inputs.some(({ status }) => status === 'input-missing')
        ? `${changed_inputs.find(({ cause }) => cause)?.cause ?? 'A review needs both files.'} Restore the file, or end the baseline:\nstatefresh review retire ${pair}`
        : `Review it again, or acknowledge a change that does not matter:\nstatefresh review queue ${pair}\nstatefresh review ack ${pair} --revision ${revision}`
      const message = `The review against ${code(criterion)} (revision ${revision}) is out of date: ${listOf(changes)}.`
      return { message, help, path: document, line: 1, restsOn: [document, criterion, file] }
    }),
}
