import { slice } from '../../document/markdown/spans'
import { verbFor } from '../../document/state/advice'
import type { DateProblem } from '../../document/state/date/value'
import { code, plural, shortHash, truncate } from '../../support/words'
import { errorWhereAgreed, headerLine, type Rule } from '../rule'

export const lastUpdatedMissing: Rule = {
  id: 'last-updated-missing',
  summary: 'The file does not say when it was last updated.',
  level: ({ profile }) => (profile === 'standard' ? 'error' : 'off'),
  inFile(file) {
    const { parsed } = file
    if (!parsed || parsed.header) return []
    const message = 'The file has no `Last updated` date.'
    const help = `Run ${verbFor(file, file.settings.profile === 'standard' && file.flags.profile === undefined ? 'touch' : `edit set 'Last updated' ${file.flags.today}`)}, or add this line under the title:\n> Last updated: YYYY-MM-DD`
    return [{ message, help, line: 1 }]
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
  level: (settings) => (settings.profile === 'instructions' ? 'off' : errorWhereAgreed()(settings)),
  inFile(file) {
    const { parsed } = file
    const date = parsed?.unreadableDate
    if (!date) return []
    const written = slice(parsed.document.text, date)
    const canBeSet = date.problem !== 'unrecognised' && date.start === parsed.header?.start
    const message = written ? `The date ${code(truncate(written, 60))} ${CAUSES[date.problem]}.` : 'The date is empty.'
    const help = `Write the date as YYYY-MM-DD${canBeSet ? `, or set it to today with ${verbFor(file, 'touch')}` : ''}.`
    return [{ message, help, line: date.line }]
  },
}

export const lastUpdatedMismatch: Rule = {
  id: 'last-updated-mismatch',
  summary: "The header's date disagrees with the day on which git says that the file changed.",
  level: errorWhereAgreed(),
  inFile(file) {
    if (!file.age?.mismatch) return []
    const { headerDay, gap, side, day, allowed, commit } = file.age.mismatch
    const change = commit ? `its last change (${shortHash(commit)}, ${day})` : `the pending change (${day})`
    const message = `The file is dated ${headerDay}, ${plural(gap, 'day')} ${side} ${change}; they may differ by at most ${plural(allowed, 'day')}.`
    const help = `Check that the file still holds, then set its date to today with ${verbFor(file, 'touch')}.`
    const evidence = commit ? [{ note: 'the last change', commit }] : undefined
    return [{ message, help, evidence, line: headerLine(file) }]
  },
}
