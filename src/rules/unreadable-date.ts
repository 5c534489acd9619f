import type { DateProblem } from '../document/date-value'
import { slice } from '../document/spans'
import { code, truncate } from '../support/words'
import { verbFor } from './advice'
import { errorWhereAgreed, type Rule } from './rule'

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
    const { shape } = file
    if (!shape?.header || 'day' in shape.header) return []
    const written = slice(shape.document.text, shape.header)
    return [
      {
        message: written
          ? `The date ${code(truncate(written, 60))} ${CAUSES[shape.header.problem]}.`
          : 'The date is empty.',
        help: `Write the date as YYYY-MM-DD${shape.header.problem === 'unrecognised' ? '' : `, or set it to today with ${verbFor(file, 'touch')}`}.`,
        line: shape.header.line,
      },
    ]
  },
}
