import { contains, outside, type Span } from '../../markdown/spans'
import { calendarName } from './calendar-names'
import { findLabels } from './labels'
import { offsetMinutes, ZONE } from './time-zone'

/** Its span includes the end of a range, and the same time in further zones. */
export interface TimeOfDay extends Span {
  /** What stands between the date and the hour: `T`, a space, `, at `, a dash, a bracket or emphasis. */
  separator: string
  /** What follows the hour and the minute, as in `14:30`, `14h30` and `14時30分`. */
  marks: [hour: string, minute: string]
  /** With their mark, as in `:20` and `20秒`. */
  seconds: string
  fractionDigits: number
  meridiem?: string
  /** A word that only says that this is a time, as in `14:30 Uhr`. */
  unit: string
  /** Those in its span, each with any space or brackets: `Z`, `+02:00`, ` UTC`, ` (KST)`, ` Asia/Tokyo`. */
  zones: { written: string; offset?: number }[]
}

const EMPHASIS = '(?:[*_`]|</?(?:b|i|em|strong|code)>){0,4}'
const SEPARATOR = String.raw`[T_]|${EMPHASIS},? +(?:at +|[-–—@·|] +)?[(~]?${EMPHASIS}`
/** Unlike `\b`, it also matches before the underscore that closes emphasis. */
const WORD_END = String.raw`(?![^\W_])`
const MERIDIEM = String.raw` ?[AaPp](?:[Mm]${WORD_END}|\. ?[Mm]${WORD_END}\.?)`
const UNIT = String.raw` ?(?:hr?s?|Uhr|uur)${WORD_END}`
const UNTIL = ' ?(?:[-–—~→/]|->|to|until) ?'
const CLOCK = String.raw`\d{1,2}(?:(?<hourMark>[:h時时点]|\.(?=\d\d(?:${MERIDIEM}|${UNIT})))(?:\d\d|\d(?=分))(?<minuteMark>分|m(?:in)?(?![a-z]))?|(?=${MERIDIEM}))(?<seconds>:\d\d|\d\d?[秒s])?(?:\.(?<fraction>\d{1,9}))?(?<meridiem>${MERIDIEM})?(?<unit>${UNIT})?`
const TIME = new RegExp(String.raw`^(?<separator>${SEPARATOR})(?:\d{1,2}[-–](?=[\d:]{1,5}${MERIDIEM}))?${CLOCK}`)

const OTHER_CLOCK = CLOCK.replace(/\?<\w+>/g, '?:')
const PART = `(?:${ZONE}|${OTHER_CLOCK})`
const FURTHER_PARTS = new RegExp(
  String.raw`^(?:[ /]?${ZONE}|${UNTIL}${OTHER_CLOCK}| ?\(${PART}(?:[ ,/]{1,3}${PART})*\))*`,
)
const WRITTEN_ZONE = new RegExp(String.raw` ?\((${ZONE})\)| ?(?<![A-Za-z])(${ZONE})|${OTHER_CLOCK}`, 'g')
/** `09:00-10:00` is a range. Only a program, which writes a `T` or seconds, would mean an offset by it. */
const RANGE_END = /^(?:[-–]| [-–](?!0))\d\d?(?::\d\d|(?=\D|$))/

/** What joins a time to the date after it. */
const PLAIN_GAP = new RegExp(`^${EMPHASIS},? (?:on )?${EMPHASIS}$`)
/** Words may do so too, as in `14:30 Berlin time, 27 July 2026`, if the time opens the field's value. */
const WORDED_GAP = /^[^\d|:;.\r\n]*$/
const FIELD_OPENING = /[:：|][*_`]*$/
const NO_OTHER_ZONE = /\bUTC\b(?! ?[-+−–] ?\d)|<\/?\w+>/g
const FARTHEST_TIME = 60

/** A date's time of day, which may follow it, stand inside it as the `date` command has it, or come before it. */
export function timeOf(text: string, date: Span): TimeOfDay | undefined {
  const after = timeAt(text, endWithWeekday(text, date))
  if (after) return after
  const from = Math.max(0, date.start - FARTHEST_TIME)
  return [...text.slice(from, date.end).matchAll(/ [*_`]*\d/g)]
    .flatMap(({ index }) => timeAt(text, from + index) ?? [])
    .find((time) => (time.start > date.start ? time.end < date.end : leadsUpTo(text, time, date)))
}

function leadsUpTo(text: string, time: Span, date: Span): boolean {
  const gap = text.slice(time.end, date.start)
  const opensField = FIELD_OPENING.test(text.slice(Math.max(0, time.start - 5), time.start))
  return PLAIN_GAP.test(gap) || (opensField && gap !== '' && WORDED_GAP.test(gap) && findLabels(gap).length === 0)
}

/** The time whose separator starts at the offset. */
function timeAt(text: string, start: number): TimeOfDay | undefined {
  const source = text.slice(start, start + 120)
  const { 0: clock, groups = {} } = TIME.exec(source) ?? { 0: undefined }
  if (clock === undefined) return undefined
  const { separator = '', hourMark = ':', minuteMark = '', seconds = '', fraction = '', meridiem, unit = '' } = groups
  const further = FURTHER_PARTS.exec(source.slice(clock.length))?.[0] ?? ''
  const zoned = separator === 'T' || seconds ? further : further.replace(RANGE_END, '')
  const zones = [...zoned.matchAll(WRITTEN_ZONE)].flatMap(([written, inBrackets, zone = inBrackets]) =>
    zone === undefined ? [] : [{ written: written.replace(/^(?=\w\w)/, ' '), offset: offsetMinutes(zone) }],
  )
  return {
    start,
    end: start + clock.length + further.length,
    separator,
    marks: [hourMark, minuteMark],
    seconds,
    fractionDigits: fraction.length,
    meridiem,
    unit,
    zones,
  }
}

/** Zones have too many names to list, so any word on the line may be one, except the date's label. */
export function mayHaveOtherZone(text: string, date: Span, time: Span): boolean {
  const start = Math.max(text.lastIndexOf('\n', date.start), text.lastIndexOf('\r', date.start)) + 1
  const end = date.end + text.slice(date.end).search(/[\r\n]|$/)
  // The `date` command puts the zone inside the date, after the time.
  const dated = { start: date.start, end: contains(date, time.start) ? time.start : endWithWeekday(text, date) }
  const rest = outside(text, [dated, time], { start, end }).join(' ')
  return /\p{L}/u.test(outside(rest, findLabels(rest)).join(' ').replace(NO_OTHER_ZONE, ''))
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
