import { dayOf } from '../support/calendar'
import { Failure } from '../support/failure'
import { code } from '../support/words'

const ISO_INSTANT = /^(\d{4})-(\d\d)-(\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/

/** Reads `--now`. Without an offset it is UTC, so that the machine's time zone never matters. */
export function parseInstant(text: string): Date {
  const [, year, month, day, offset] = ISO_INSTANT.exec(text) ?? []
  const instant = new Date(offset || text.length === 10 ? text : `${text}Z`)
  if (dayOf(Number(year), Number(month), Number(day)) && !Number.isNaN(instant.getTime())) return instant
  const message = `The flag \`--now\` is ${code(text)}, but must be an ISO instant.`
  throw new Failure('invalid-settings', message, 'Write it like `2026-08-01T12:00:00Z`.')
}
