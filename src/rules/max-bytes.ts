import { plural } from '../support/words'
import { slimmingAdvice } from './advice'
import { errorWhereAgreed, type Rule } from './rule'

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
