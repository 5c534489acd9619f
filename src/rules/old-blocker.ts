import { shortHash } from '../support/words'
import type { Rule } from './rule'

const MOST_DAYS = 14

export const oldBlocker: Rule = {
  id: 'old-blocker',
  summary: `An open blocker has not changed for over ${MOST_DAYS} days.`,
  level: 'warning',
  inFile: ({ claims }) =>
    (claims?.blockers ?? [])
      .filter(({ days }) => days > MOST_DAYS)
      .map(({ line, commit, days }) => ({
        message: `This blocker has not changed for ${days} days (${shortHash(commit)}); the limit is ${MOST_DAYS}.`,
        help: 'Remove the blocker if it is cleared. If it still blocks, write down where it stands now.',
        line,
        restsOn: [],
      })),
}
