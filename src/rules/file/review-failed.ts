import { groupBy } from '../../support/collections'
import { code, someOf } from '../../support/words'
import { MOST_NAMED, pairWords } from './review-wording'
import type { Rule } from '../rule'

export const reviewFailed: Rule = {
  id: 'review-failed',
  summary: 'A document failed its latest review, and has not changed since.',
  level: 'warning',
  inRun: ({ failedReviews = [], prefix = '' }) =>
    [...groupBy(failedReviews, ({ document }) => document)].map(([document, targets]) => {
      const criteria = targets.map(({ criterion, note }) => code(criterion) + (note ? ` (${code(note)})` : ''))
      const commands = targets.slice(0, MOST_NAMED).map((pair) => `statefresh review queue ${pairWords(prefix, pair)}`)
      const rest = targets.length > MOST_NAMED ? ' `statefresh review status --all` lists every outcome.' : ''
      return {
        message: `The document failed its review against ${someOf(criteria)}.`,
        help: [`Correct it, then review it again.${rest}`, ...commands].join('\n'),
        path: document,
        line: 1,
        restsOn: [document, ...targets.flatMap(({ criterion, file }) => [criterion, file])],
      }
    }),
}
