import { plural } from '../support/words'
import { describeChange, rereadAdvice, verbFor } from './advice'
import { headerLine, type Rule } from './rule'

export const maxCommits: Rule = {
  id: 'max-commits',
  summary: 'More commits have landed since the file last changed than the limit allows.',
  level: 'error',
  inFile(file) {
    const { history } = file
    const limit = file.settings.limits['max-commits']
    if (!history?.lastChange || limit === undefined || history.commits <= limit) return []
    const { commits, days, lastChange } = history
    // A date that is already today's cannot move, so `touch` alone would change nothing.
    const record =
      days === 0 ? `stamp it with ${verbFor(file, 'touch --stamp')}` : `move the date with ${verbFor(file, 'touch')}`
    return [
      {
        message: `${plural(commits, 'commit has', 'commits have')} landed since the file last changed (${describeChange(lastChange)}); the limit is ${limit}.`,
        help: `${rereadAdvice(file, lastChange)} Then ${record}.`,
        line: headerLine(file),
      },
    ]
  },
}
