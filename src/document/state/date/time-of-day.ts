import type { Span } from '../../markdown/spans'
import { calendarName } from './calendar-names'

export interface TimeOfDay extends Span {
  /** What stands between the date and the hour: `T`, a space, `, at `, a dash or a bracket. */
  separator: string
  /** What follows the hour and the minute, as in `14:30`, `14h30` and `14時30分`. */
  marks: [hour: string, minute: string]
  hasSeconds: boolean
  fractionDigits: number
  meridiem?: string
  /** As written, with any space before it: `Z`, `+02:00`, ` UTC`, ` (KST)`, ` Asia/Tokyo`. */
  zone: string
}

const SEPARATOR = String.raw`[T_]|,? +(?:at +|[-–—@·|] +)?[(~]?`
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
  String.raw`^(${SEPARATOR})\d{1,2}(?:([:h]|[時时])\d\d(分?)|(?=[AP]M\b| ?[ap]m\b))(:\d\d)?(?:\.(\d{1,9}))?( ?[AaPp][Mm]\b)?(${ZONE})?`,
)

const LEADING_TIME = / \d{1,2}:\d\d[^\n]{0,30}$/

/** A date's time of day, which may follow it, stand inside it as the `date` command has it, or come before it. */
export function timeOf(text: string, date: Span): TimeOfDay | undefined {
  const after = timeAt(text, endWithWeekday(text, date))
  if (after) return after
  const from = Math.max(0, date.start - 40)
  const [inside, before] = [text.slice(date.start, date.end), text.slice(from, date.start)]
  if (LEADING_TIME.test(inside)) return timeAt(text, date.start + inside.search(LEADING_TIME))
  const time = LEADING_TIME.test(before) ? timeAt(text, from + before.search(LEADING_TIME)) : undefined
  return time && /^,? (?:on )?$/.test(text.slice(time.end, date.start)) ? time : undefined
}

/** The time whose separator starts at the offset. */
function timeAt(text: string, offset: number): TimeOfDay | undefined {
  const [whole, separator = '', hourMark = ':', minuteMark = '', seconds, fraction = '', meridiem, zone = ''] =
    TIME.exec(text.slice(offset, offset + 70)) ?? []
  if (whole === undefined) return undefined
  const span = { start: offset, end: offset + whole.length }
  return {
    ...span,
    separator,
    marks: [hourMark, minuteMark],
    hasSeconds: seconds !== undefined,
    fractionDigits: fraction.length,
    meridiem,
    zone,
  }
}

/** A weekday in brackets after a date, as in `2026-08-03 (Mon)`. */
export function weekdayAfter(text: string, offset: number): Span | undefined {
  const [, opening = '', word] =
    /^( ?[(（])([^\s\d()）]{1,3}|[A-Z][a-z]{2,5}day)[)）]/.exec(text.slice(offset, offset + 16)) ?? []
  const start = offset + opening.length
  return word !== undefined && calendarName('weekday', word) ? { start, end: start + word.length } : undefined
}

function endWithWeekday(text: string, date: Span): number {
  const weekday = weekdayAfter(text, date.end)
  return weekday ? weekday.end + 1 : date.end
}

/** A date's text, with its weekday and its time of day. */
export function spanWithTime(text: string, date: Span): Span {
  const { start, end } = timeOf(text, date) ?? date
  return { start: Math.min(start, date.start), end: Math.max(end, endWithWeekday(text, date)) }
}
