import { plural } from '../support/words'
import { describeChange, rereadAdvice } from './advice'
import { headerLine, type Rule } from './rule'

export const proseUnchanged: Rule = {
  id: 'prose-unchanged',
  summary: 'Only the date, the stamp, Last Shipped or counters have changed; the rest is over `max-commits` old.',
  level: 'warning',
  inFile(file) {
    const prose = file.history?.prose
    const limit = file.settings.limits['max-commits']
    if (!prose || limit === undefined || prose.commits <= limit) return []
    return [
      {
        message: `Apart from dates, the stamp, Last Shipped and counters, the file has not changed for ${plural(prose.commits, 'commit')} (${describeChange(prose.change)}); the limit is ${limit}.`,
        help: rereadAdvice(file, prose.change),
        line: headerLine(file),
      },
    ]
  },
}
