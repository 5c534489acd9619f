import { code } from '../support/words'
import { fateOf, linkFrom } from './missing-path'
import type { Rule } from './rule'

export const deadLink: Rule = {
  id: 'dead-link',
  summary: 'A relative link leads to nothing.',
  level: 'warning',
  inFile: ({ claims, path, realPath = path }) =>
    (claims?.deadLinks ?? []).map((link) => {
      const { fate, successor } = fateOf(link)
      return {
        message: `The link's target ${code(link.written)} ${fate}.`,
        help:
          successor === undefined
            ? 'Correct the link, or remove it.'
            : `Link to ${code(linkFrom(realPath, successor))} instead.`,
        line: link.line,
        restsOn: link.readings,
      }
    }),
}
