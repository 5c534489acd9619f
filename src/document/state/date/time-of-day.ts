import type { Span } from '../../markdown/spans'
import { calendarName } from './calendar-names'

export interface TimeOfDay extends Span {
  /** What stands between the date and the hour: `T`, a space, `, at `, a dash or a bracket. */
  separator: string
  hasSeconds: boolean
  fractionDigits: number
  meridiem?: string
  /** As written, with any space before it: `Z`, `+02:00`, ` UTC`, ` (KST)`, ` Asia/Tokyo`. */
  zone: string
}

const SEPARATOR = String.raw`[T_]|,? +(?:at +|[-–—@·] +)?[(~]?`
const OFFSET = String.raw`(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?`
// A write replaces the name, so a word such as TEST must not pass for one.
const ZONE_NAME = [
  'UTC|GMT|MSK|WIB|[CEMP]T|[CEW][AE]T',
  '(?:[ABCEGHIJKMNP]|A[CEKW]|[CEW]E|NZ|SA)[SD]T',
  '(?:AR|BR|CL|CO|HK|IC|MY|NP|PE|PH|PK|SG|TR)T',
  '(?:Africa|America|Asia|Australia|Europe|Pacific)/[A-Za-z_/]+',
].join('|')
const ZONE = String.raw`(?:Z| ?${OFFSET}| (?:${ZONE_NAME}))\b| \((?:${OFFSET}|${ZONE_NAME})\)`
const TIME = new RegExp(
  String.raw`^(${SEPARATOR})\d{1,2}(?::\d\d|(?=[AP]M\b| ?[ap]m\b))(:\d\d)?(?:\.(\d{1,9}))?( ?[AaPp][Mm]\b)?(${ZONE})?`,
)

/** The time that follows a date which ends at the offset. */
export function timeAfter(text: string, offset: number): TimeOfDay | undefined {
  const [whole, separator = '', seconds, fraction = '', meridiem, zone = ''] =
    TIME.exec(text.slice(offset, offset + 70)) ?? []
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
