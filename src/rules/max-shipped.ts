import { plural } from '../support/words'
import { errorWhereAgreed, type Rule } from './rule'

export const maxShipped: Rule = {
  id: 'max-shipped',
  summary: 'Last Shipped has grown into a journal.',
  level: errorWhereAgreed('max-shipped'),
  inFile({ shape, settings }) {
    const limit = settings.limits['max-shipped']
    const entries = shape?.shipped ?? []
    if (limit === undefined || entries.length <= limit) return []
    return [
      {
        message: `Last Shipped has ${plural(entries.length, 'entry', 'entries')}; the limit is ${limit}.`,
        help: `Keep the newest ${limit}, and move the rest to an archive file.`,
        line: entries[limit]?.line,
        extent: { entries: entries.length },
      },
    ]
  },
}
