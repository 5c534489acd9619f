import { code, plural, shortHash } from '../support/words'
import { verbFor } from './advice'
import type { Rule } from './rule'

export const shippedBehind: Rule = {
  id: 'shipped-behind',
  summary: 'The newest pull request in Last Shipped is over `max-commits` merges behind the branch.',
  level: 'warning',
  inFile(file) {
    const lag = file.claims?.shippedLag
    const limit = file.settings.limits['max-commits']
    if (!lag || limit === undefined || lag.merges <= limit) return []
    const distance = `${lag.isExact ? '' : 'at least '}${plural(lag.merges, 'merge')}`
    const newest = `${code(`#${lag.newest.pullRequest ?? ''}`)} (${shortHash(lag.newest.commit)})`
    return [
      {
        message: `Last Shipped ends at ${code(`#${lag.cited}`)}, ${distance} behind ${newest}; the limit is ${limit}.`,
        help: `Run ${verbFor(file, 'sync')} to list the recent work.`,
        line: lag.line,
        restsOn: [],
      },
    ]
  },
}
