import { verbFor } from '../../document/state/advice'
import { plural } from '../../support/words'
import { slimmingAdvice } from './advice'
import { errorWhereAgreed, type Rule } from '../rule'

export const maxShipped: Rule = {
  id: 'max-shipped',
  summary: 'Last Shipped has grown into a journal.',
  level: errorWhereAgreed('max-shipped'),
  inFile(file) {
    const { parsed, settings } = file
    const limit = settings.limits['max-shipped']
    const entries = parsed?.shipped ?? []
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

export const maxLines: Rule = {
  id: 'max-lines',
  summary: 'The file has more lines than the limit allows.',
  level: errorWhereAgreed('max-lines'),
  inFile(file) {
    const { size, settings } = file
    const limit = settings.limits['max-lines']
    if (!size || limit === undefined || size.lines <= limit) return []
    return [
      {
        message: `The file has ${plural(size.lines, 'line')}; the limit is ${limit}.`,
        help: `Cut ${plural(size.lines - limit, 'line')}: ${slimmingAdvice(file)}`,
        line: limit + 1,
        extent: { lines: size.lines },
      },
    ]
  },
}

export const maxBytes: Rule = {
  id: 'max-bytes',
  summary: 'The file has more bytes than the limit allows.',
  level: errorWhereAgreed('max-bytes'),
  inFile(file) {
    const { size, settings } = file
    const limit = settings.limits['max-bytes']
    if (!size || limit === undefined || size.bytes <= limit) return []
    return [
      {
        message: `The file has ${plural(size.bytes, 'byte')}; the limit is ${limit}.`,
        help: `Cut ${plural(size.bytes - limit, 'byte')}: ${slimmingAdvice(file)}`,
        line: 1,
        extent: { bytes: size.bytes },
      },
    ]
  },
}
