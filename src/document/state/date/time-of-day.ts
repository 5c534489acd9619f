import type { Span } from '../../markdown/spans'
import { calendarName } from './calendar-names'

export interface TimeOfDay extends Span {
  /** What stands between the date and the hour: `T`, a space, or `, at `. */
  separator: string
  hasSeconds: boolean
  fractionDigits: number
  meridiem?: string
  /** As written, with any space before it: `Z`, `+02:00`, ` UTC`, ` KST`. */
  zone: string
}

const TIME =
  /^(T|,? +(?:at +)?)\d{1,2}:\d\d(:\d\d)?(?:\.(\d{1,9}))?( ?[AaPp][Mm]\b)?(Z\b| ?(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?\b| [A-Z]{1,4}T\b| UTC\b| MSK\b)?/

/** The time that follows a date which ends at the offset. */
export function timeAfter(text: string, offset: number): TimeOfDay | undefined {
  const [whole, separator = '', seconds, fraction = '', meridiem, zone = ''] =
    TIME.exec(text.slice(offset, offset + 50)) ?? []
  if (whole === undefined) return undefined
  const span = { start: offset, end: offset + whole.length }
  return { ...span, separator, hasSeconds: seconds !== undefined, fractionDigits: fraction.length, meridiem, zone }
}

/** A weekday in brackets after a date, as in `2026-08-03 (Mon)`. */
export function weekdayAfter(text: string, offset: number): Span | undefined {
  const [, opening = '', word] =
    /^( ?[(（])([^\s\d()）]{1,3}|[A-Z][a-z]{2,5}day)[)）]/.exec(text.slice(offset, offset + 16)) ?? []
  const start = offset + opening.length
  return word !== undefined && calendarName('weekday', word) ? { start, end: start + word.length } : undefined
}

/** A date's text, with the weekday and the time of day that follow it. */
export function spanWithTime(text: string, date: Span): Span {
  const weekday = weekdayAfter(text, date.end)
  const end = weekday ? weekday.end + 1 : date.end
  return { start: date.start, end: timeAfter(text, end)?.end ?? end }
}
