import { plural } from '../support/words'
import { slimmingAdvice } from './advice'
import { errorWhereAgreed, type Rule } from './rule'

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
