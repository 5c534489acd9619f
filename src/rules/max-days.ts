import { plural } from '../support/words'
import { describeChange, rereadAdvice, verbFor } from './advice'
import { headerLine, type Rule } from './rule'

export const maxDays: Rule = {
  id: 'max-days',
  summary: 'More days have passed since the file last changed than the limit allows.',
  level: 'error',
  inFile(file) {
    const { days, lastChange } = file.history ?? {}
    const limit = file.settings.limits['max-days']
    if (!lastChange || days === undefined || limit === undefined || days <= limit) return []
    return [
      {
        message: `The file last changed ${plural(days, 'day')} ago (${describeChange(lastChange)}); the limit is ${limit}.`,
        help: `${rereadAdvice(file, lastChange)} Then move the date with ${verbFor(file, 'touch')}.`,
        line: headerLine(file),
      },
    ]
  },
}
