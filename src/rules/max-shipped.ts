import { plural } from '../support/words'
import { verbFor } from './advice'
import { errorWhereAgreed, type Rule } from './rule'

export const maxShipped: Rule = {
  id: 'max-shipped',
  summary: 'Last Shipped has grown into a journal.',
  level: errorWhereAgreed('max-shipped'),
  inFile(file) {
    const { shape, settings } = file
    const limit = settings.limits['max-shipped']
    const entries = shape?.shipped ?? []
    if (limit === undefined || entries.length <= limit) return []
    return [
      {
        message: `Last Shipped has ${plural(entries.length, 'entry', 'entries')}; the limit is ${limit}.`,
        help: `Run ${verbFor(file, 'sync')}, which keeps the newest ${limit} and moves the rest to an archive.`,
        line: entries[limit]?.line,
        extent: { entries: entries.length },
      },
    ]
  },
}
