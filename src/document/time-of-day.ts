import type { Span } from './outline'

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

/** A date's text, with the time of day that follows it. */
export function spanWithTime(text: string, date: Span): Span {
  return { start: date.start, end: timeAfter(text, date.end)?.end ?? date.end }
}
