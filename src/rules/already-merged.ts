import { localDay } from '../support/calendar'
import { code, shortHash } from '../support/words'
import type { Rule } from './rule'

export const alreadyMerged: Rule = {
  id: 'already-merged',
  summary: 'Work that the file presents as open has since been merged or closed.',
  level: 'warning',
  inFile: ({ claims }) =>
    (claims?.closedWork ?? []).map(({ line, number, how, commit, committedAt }) => ({
      message: `${code(`#${number}`)} is presented as open, but was ${how} in ${shortHash(commit)} on ${localDay(committedAt)}.`,
      help: 'Remove it from the open work, or say what is left of it.',
      line,
      restsOn: [],
    })),
}
