import { slice } from '../markdown/spans'
import { verbFor } from '../state/advice'
import type { DateProblem } from '../state/date/value'
import { daysBetween } from '../support/calendar'
import { code, plural, shortHash, truncate } from '../support/words'
import { errorWhereAgreed, headerLine, type Rule } from './rule'

export const lastUpdatedMissing: Rule = {
  id: 'last-updated-missing',
  summary: 'The file does not say when it was last updated.',
  level: ({ profile }) => (profile === 'standard' ? 'error' : 'off'),
  inFile(file) {
    const { parsed } = file
    if (!parsed || parsed.header) return []
    return [
      {
        message: 'The file has no `Last updated` date.',
        help: `Run ${verbFor(file, 'touch')}, or add this line under the title:\n> Last updated: YYYY-MM-DD`,
        line: 1,
      },
    ]
  },
}

const CAUSES: Record<DateProblem, string> = {
  impossible: 'is impossible: the calendar has no such day',
  ambiguous: 'is ambiguous: day, month and year can be read in more than one order',
  incomplete: 'is ambiguous: it does not give a day, a month and a year',
  placeholder: 'is a placeholder',
  unrecognised: 'is not a date that statefresh can read',
}

export const unreadableDate: Rule = {
  id: 'unreadable-date',
  summary: "The header's date is impossible, ambiguous or a placeholder.",
  level: errorWhereAgreed(),
  inFile(file) {
    const { parsed } = file
    if (!parsed?.header || 'day' in parsed.header) return []
    const written = slice(parsed.document.text, parsed.header)
    return [
      {
        message: written
          ? `The date ${code(truncate(written, 60))} ${CAUSES[parsed.header.problem]}.`
          : 'The date is empty.',
        help: `Write the date as YYYY-MM-DD${parsed.header.problem === 'unrecognised' ? '' : `, or set it to today with ${verbFor(file, 'touch')}`}.`,
        line: parsed.header.line,
      },
    ]
  },
}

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
