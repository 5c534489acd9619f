import { slice, type Span } from '../../markdown/spans'
import { calendarName } from './calendar-names'
import { namesLocalZone, offsetMinutes, ZONE } from './time-zone'

/** Its span includes the end of a range, and the same time in further zones. */
export interface TimeOfDay extends Span {
  /** What stands between the date and the hour: `T`, a space, `, at `, a dash or a bracket. */
  separator: string
  /** What follows the hour and the minute, as in `14:30`, `14h30` and `14時30分`. */
  marks: [hour: string, minute: string]
  hasSeconds: boolean
  fractionDigits: number
  meridiem?: string
  /** A word that only says that this is a time, as in `14:30 Uhr`. */
  unit: string
  /** Those in its span, each with any space or brackets: `Z`, `+02:00`, ` UTC`, ` (KST)`, ` Asia/Tokyo`. */
  zones: { written: string; offset?: number }[]
  /** In brackets, what stands between it and the next word. */
  gap: string
}

const SEPARATOR = String.raw`[T_]|,? +(?:at +|[-–—@·|] +)?[(~]?`
const MERIDIEM = String.raw` ?[AaPp](?:[Mm]\b|\. ?[Mm]\b\.?)`
const UNIT = String.raw` ?(?:hr?s?|Uhr|uur)\b`
const UNTIL = ' ?(?:[-–—~→/]|->|to|until) ?'
const CLOCK = String.raw`\d{1,2}(?:(?<hourMark>[:h時时]|\.(?=\d\d(?:${MERIDIEM}|${UNIT})))\d\d(?<minuteMark>分?)|(?=${MERIDIEM}))(?<seconds>:\d\d)?(?:\.(?<fraction>\d{1,9}))?(?<meridiem>${MERIDIEM})?(?<unit>${UNIT})?`
const TIME = new RegExp(String.raw`^(?<separator>${SEPARATOR})(?:\d{1,2}[-–](?=[\d:]{1,5}${MERIDIEM}))?${CLOCK}`)

const OTHER_CLOCK = CLOCK.replace(/\?<\w+>/g, '?:')
const PART = `(?:${ZONE}|${OTHER_CLOCK})`
const FURTHER_PARTS = new RegExp(
  String.raw`^(?:[ /]?${ZONE}|${UNTIL}${OTHER_CLOCK}| ?\(${PART}(?:[ ,/]{1,3}${PART})*\))*`,
)
const WRITTEN_ZONE = new RegExp(String.raw` ?\((${ZONE})\)| ?(?<![A-Za-z])(${ZONE})|${OTHER_CLOCK}`, 'g')
/** `09:00-10:00` is a range. Only a program, which writes a `T` or seconds, would mean an offset by it. */
const RANGE_END = /^(?:[-–]| [-–](?!0))\d\d?(?::\d\d|(?=\D|$))/

/** Zones have too many names to list, so any word may be one, but for those that start a customary remark. */
const MAY_NAME_ZONE = /^[ ,/*_`(（[]*(?!(?:after|by)\b)(?:[A-Za-zÀ-ӿ\u0590-\u1fff\u3040-\ud7a3]|[-+−]\d)/
const FARTHEST_ZONE = 60

/** A date's time of day, which may follow it, stand inside it as the `date` command has it, or come before it. */
export function timeOf(text: string, date: Span): TimeOfDay | undefined {
  const after = timeAt(text, endWithWeekday(text, date))
  if (after) return after
  const from = Math.max(0, date.start - FARTHEST_ZONE)
  return [...text.slice(from, date.end).matchAll(/ \d/g)]
    .flatMap(({ index }) => timeAt(text, from + index) ?? [])
    .find(({ start, end }) => (start > date.start ? end < date.end : /^,? (?:on )?$/.test(text.slice(end, date.start))))
}

/** The time whose separator starts at the offset. */
function timeAt(text: string, start: number): TimeOfDay | undefined {
  const source = text.slice(start, start + 120)
  const { 0: clock, groups = {} } = TIME.exec(source) ?? { 0: undefined }
  if (clock === undefined) return undefined
  const { separator = '', hourMark = ':', minuteMark = '', seconds, fraction = '', meridiem, unit = '' } = groups
  const further = FURTHER_PARTS.exec(source.slice(clock.length))?.[0] ?? ''
  const zoned = separator === 'T' || seconds ? further : further.replace(RANGE_END, '')
  const zones = [...zoned.matchAll(WRITTEN_ZONE)].flatMap(([written, inBrackets, zone = inBrackets]) =>
    zone === undefined ? [] : [{ written: written.replace(/^(?=\w\w)/, ' '), offset: offsetMinutes(zone) }],
  )
  const length = clock.length + further.length
  const gap = separator.endsWith('(') ? (/^,? /.exec(source.slice(length))?.[0] ?? '') : ''
  return {
    start,
    end: start + length + gap.length,
    separator,
    marks: [hourMark, minuteMark],
    hasSeconds: seconds !== undefined,
    fractionDigits: fraction.length,
    meridiem,
    unit,
    zones,
    gap,
  }
}

/** Whether the line may give the time a zone outside its span, as `14:30 Berlin time` and `Updated (JST):` do. */
export function mayHaveOtherZone(text: string, date: Span, time: TimeOfDay): boolean {
  const { start, end } = spanWithTime(text, date)
  const before = slice(text, { start: Math.max(0, start - FARTHEST_ZONE), end: start }).replace(/^[^]*[\r\n]/, '')
  const after = text.slice(time.start < date.start ? end : time.end, end + FARTHEST_ZONE).replace(/[\r\n][^]*/, '')
  return MAY_NAME_ZONE.test(after) || namesLocalZone(`${before} ${after}`)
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
