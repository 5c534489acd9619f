import { daysBetween } from '../support/calendar'
import { plural, shortHash } from '../support/words'
import { verbFor } from './advice'
import { errorWhereAgreed, headerLine, type Rule } from './rule'

// A squash merge lands, with a new date, days after the edit that moved the header.
const SQUASH_GRACE_DAYS = 7

export const lastUpdatedMismatch: Rule = {
  id: 'last-updated-mismatch',
  summary: "The header's date disagrees with the day on which git says that the file changed.",
  level: errorWhereAgreed(),
  inFile(file) {
    const { dating, lastChange, days } = file.history ?? {}
    const tolerance = file.settings.limits['date-tolerance']
    if (!dating || days === undefined || tolerance === undefined) return []

    const { headerDay, authorDay, committerDay, headerMoved } = dating
    const before = daysBetween(headerDay, authorDay)
    const after = daysBetween(committerDay, headerDay)
    const allowedBefore = headerMoved ? Math.max(tolerance, SQUASH_GRACE_DAYS) : tolerance
    if (before <= allowedBefore && after <= tolerance) return []

    const [gap, side, day, allowed] =
      before > allowedBefore ? [before, 'before', authorDay, allowedBefore] : [after, 'after', committerDay, tolerance]
    const change = lastChange ? `its last change (${shortHash(lastChange.id)}, ${day})` : `the pending change (${day})`
    return [
      {
        message: `The file is dated ${headerDay}, ${plural(gap, 'day')} ${side} ${change}; at most ${plural(allowed, 'day')} may lie between them.`,
        help: `Check that the file still holds, then set its date to today with ${verbFor(file, 'touch')}.`,
        line: headerLine(file),
      },
    ]
  },
}
