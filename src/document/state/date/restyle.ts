import { contains, editedSlice, slice, type Span, type TextEdit } from '../../markdown/spans'
import { utcDay } from '../../../support/calendar'
import { calendarName, type CalendarUnit } from './calendar-names'
import { mayHaveOtherZone, spanWithTime, timeOf, weekdayAfter, type TimeOfDay } from './time-of-day'
import { readDateAt, type DatePart, type DateValue } from './value'

/** Today in the format of that date: the same order, language, padding and offset. Without an offset it is in UTC. */
export function restyleDate(text: string, date: DateValue, now: Date): string {
  const time = timeOf(text, date)
  const exact = time?.zones.find(({ offset }) => offset !== undefined)
  const isInside = time !== undefined && contains(date, time.start)
  const local = new Date(now.getTime() + (exact?.offset ?? 0) * 60_000)
  const parts = 'parts' in date ? restyleDay(text, date, local) : []
  const reading = parts.length > 0 ? readDateAt(editedSlice(text, date, parts)) : undefined
  // `25/12/2026` is clear, but `03/04/2027` in the same style would not be.
  const isClear = reading && 'day' in reading && reading.day === utcDay(local)
  const edits = isClear ? parts : [{ start: date.start, end: date.end, text: utcDay(local) }]

  const weekday = weekdayAfter(text, date.end)
  if (weekday) edits.push({ ...weekday, text: restyleName('weekday', slice(text, weekday), local) })
  if (time && (isClear || !isInside)) {
    edits.push({ ...time, text: restyleTime(time, local) + (exact?.written ?? utcMark(text, date, time)) })
  }
  return editedSlice(text, spanWithTime(text, date), edits)
}

/** A name such as CST stands for several offsets, so UTC takes its place. A bare time stays bare, unless that may mislead. */
function utcMark(text: string, date: Span, time: TimeOfDay): string {
  const named = time.zones[0]?.written ?? ''
  if (!named && !mayHaveOtherZone(text, date, time)) return ''
  if (!named && time.separator === 'T') return 'Z'
  // Brackets keep it apart from what follows: `UTC - 1200 tests` would be read as an offset.
  return named.includes('(') || /^(?:[a-z\d]| [-+−–] ?\d)/i.test(text.slice(time.end)) ? ' (UTC)' : ' UTC'
}

function restyleDay(text: string, date: { parts: Partial<Record<DatePart, Span>> }, local: Date): TextEdit[] {
  const written = (part: DatePart): string => slice(text, date.parts[part] ?? { start: 0, end: 0 })
  const numbers = [written('month'), written('day')].filter((part) => /^\d/.test(part))
  const isPadded =
    numbers.some((part) => part.startsWith('0')) || (numbers.length === 2 && numbers.every((part) => part.length === 2))
  const number = (value: number): string => String(value).padStart(isPadded ? 2 : 1, '0')
  const name = (unit: CalendarUnit): string => restyleName(unit, written(unit), local)
  const day = local.getUTCDate()
  const replacements: Record<DatePart, () => string> = {
    weekday: () => name('weekday'),
    year: () => String(local.getUTCFullYear()),
    month: () => (/^\d/.test(written('month')) ? number(local.getUTCMonth() + 1) : name('month')),
    day: () => number(day),
    ordinal: () => (/^(?:er|º)$/.test(written('ordinal')) ? '' : englishOrdinal(day)),
  }

  return (Object.keys(replacements) as DatePart[]).flatMap((part) => {
    const span = date.parts[part]
    return span ? [{ ...span, text: replacements[part]() }] : []
  })
}

function restyleName(unit: CalendarUnit, written: string, local: Date): string {
  return inSameCase(written, calendarName(unit, written)?.nameFor(local) ?? '')
}

function restyleTime({ separator, marks, seconds, fractionDigits, meridiem, unit }: TimeOfDay, local: Date): string {
  const iso = local.toISOString()
  const hour = local.getUTCHours()
  const nanoseconds = iso.slice(20, 23).padEnd(9, '0')
  const fraction = fractionDigits > 0 ? `.${nanoseconds.slice(0, fractionDigits)}` : ''
  const newSeconds = seconds.replace(/\d+/, iso.slice(17, 19))
  const clock = `${meridiem ? hour % 12 || 12 : iso.slice(11, 13)}${marks[0]}${iso.slice(14, 16)}${marks[1]}${newSeconds}${fraction}`
  const half = meridiem?.replace(/[ap]/i, (written) => inSameCase(written, hour < 12 ? 'a' : 'p')) ?? ''
  return separator + clock + half + unit
}

function inSameCase(model: string, word: string): string {
  if (model === model.toLowerCase()) return word.toLowerCase()
  return model === model.toUpperCase() ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1)
}

function englishOrdinal(day: number): string {
  const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }
  return suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(day)] ?? 'th'
}
