import { code } from '../support/words'
import { fateOf } from './missing-path'
import type { Rule } from './rule'

export const deadPath: Rule = {
  id: 'dead-path',
  summary: 'A path in a code span was deleted or moved after its line was written.',
  level: 'warning',
  inFile: ({ claims }) =>
    (claims?.deadPaths ?? [])
      .filter(({ existedAt }) => existedAt !== undefined)
      .map((path) => {
        const { fate, successor } = fateOf(path)
        return {
          message: `${code(path.written)} ${fate}.`,
          help:
            successor === undefined
              ? 'Check what the line says, and correct or remove it.'
              : `Write ${code(successor)}, and check that the line still holds.`,
          line: path.line,
          restsOn: path.readings,
        }
      }),
}
