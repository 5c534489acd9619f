import { editedSlice, slice, type Span } from '../../markdown/spans'
import { utcDay } from '../../../support/calendar'
import { calendarName, type CalendarUnit } from './calendar-names'
import { timeAfter, weekdayAfter, type TimeOfDay } from './time-of-day'
import { readDateAt, type DatePart, type DateValue } from './value'

/** Today in the format of that date: the same order, language, padding and offset. Without an offset it is in UTC. */
export function restyleDate(text: string, date: DateValue, now: Date): string {
  const weekday = weekdayAfter(text, date.end)
  const time = timeAfter(text, weekday ? weekday.end + 1 : date.end)
  const offset = time && offsetMinutes(time.zone)
  const local = new Date(now.getTime() + (offset ?? 0) * 60_000)
  const styled = 'parts' in date ? restyleDay(text, date, local) : ''
  const reading = readDateAt(styled)
  // `25/12/2026` is clear, but `03/04/2027` in the same style would not be.
  const day = reading && 'day' in reading && reading.day === utcDay(local) ? styled : utcDay(local)
  const bracketed = weekday
    ? text.slice(date.end, weekday.start) +
      restyleName('weekday', slice(text, weekday), local) +
      text.charAt(weekday.end)
    : ''
  if (!time) return day + bracketed
  // A name such as CST stands for several offsets, so UTC takes its place.
  const zone = offset === undefined ? time.zone.replace(/[\w/]+/, 'UTC') : time.zone
  return day + bracketed + restyleTime({ ...time, zone }, local)
}

function restyleDay(text: string, date: Span & { parts: Partial<Record<DatePart, Span>> }, local: Date): string {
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

  const parts = (Object.keys(replacements) as DatePart[]).flatMap((part) => {
    const span = date.parts[part]
    return span ? [{ ...span, text: replacements[part]() }] : []
  })
  return editedSlice(text, date, parts)
}

function restyleName(unit: CalendarUnit, written: string, local: Date): string {
  return inSameCase(written, calendarName(unit, written)?.nameFor(local) ?? '')
}

function restyleTime({ separator, hasSeconds, fractionDigits, meridiem, zone }: TimeOfDay, local: Date): string {
  const iso = local.toISOString()
  const hour = local.getUTCHours()
  const nanoseconds = iso.slice(20, 23).padEnd(9, '0')
  const fraction = fractionDigits > 0 ? `.${nanoseconds.slice(0, fractionDigits)}` : ''
  const clock = `${meridiem ? hour % 12 || 12 : iso.slice(11, 13)}${iso.slice(13, hasSeconds ? 19 : 16)}${fraction}`
  const half = meridiem?.replace(/[ap]m/i, (written) => inSameCase(written, hour < 12 ? 'am' : 'pm')) ?? ''
  return separator + clock + half + zone
}

function offsetMinutes(zone: string): number | undefined {
  if (/^ ?\(?(?:|Z|UTC|GMT)\)?$/.test(zone)) return 0
  const [, sign, hours, minutes = '0'] = /([+-])(\d\d?):?(\d\d)?\)?$/.exec(zone) ?? []
  return sign === undefined ? undefined : Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes))
}

function inSameCase(model: string, word: string): string {
  if (model === model.toLowerCase()) return word.toLowerCase()
  return model === model.toUpperCase() ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1)
}

function englishOrdinal(day: number): string {
  const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }
  return suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(day)] ?? 'th'
}
