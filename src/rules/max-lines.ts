import { plural } from '../support/words'
import { errorWhereAgreed, type Rule } from './rule'

export const maxLines: Rule = {
  id: 'max-lines',
  summary: 'The file has more lines than the limit allows.',
  level: errorWhereAgreed('max-lines'),
  inFile({ size, settings }) {
    const limit = settings.limits['max-lines']
    if (!size || limit === undefined || size.lines <= limit) return []
    return [
      {
        message: `The file has ${plural(size.lines, 'line')}; the limit is ${limit}.`,
        help: `Cut ${plural(size.lines - limit, 'line')}: keep what is true now, and move history out. \`statefresh sync\` archives surplus Last Shipped entries.`,
        line: limit + 1,
        extent: { lines: size.lines },
      },
    ]
  },
}
