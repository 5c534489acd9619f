export const DAY_MS = 86_400_000

/** A calendar day as `YYYY-MM-DD`. It has no time zone, and sorts as text. */
export type Day = string

export function utcDay(instant: Date): Day {
  return instant.toISOString().slice(0, 10)
}

/** The day that an ISO instant names in its own offset. */
export function localDay(isoInstant: string): Day {
  return isoInstant.slice(0, 10)
}

/** Whether it is that day, at that instant, in some time zone. They run from UTC-12 to UTC+14. */
export function isDaySomewhere(day: Day, instant: Date): boolean {
  return utcDay(daysBefore(instant, 12 / 24)) <= day && day <= utcDay(daysBefore(instant, -14 / 24))
}

export function daysBetween(earlier: Day, later: Day): number {
  return Math.round((Date.parse(later) - Date.parse(earlier)) / DAY_MS)
}

export function daysBefore(instant: Date, days: number): Date {
  return new Date(instant.getTime() - days * DAY_MS)
}

export function wholeDaysSince(isoInstant: string, now: Date): number {
  return Math.max(0, Math.floor((now.getTime() - Date.parse(isoInstant)) / DAY_MS))
}

/** Undefined where the calendar has no such day. */
export function dayOf(year: number, month: number, day: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, day))
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
  return exists ? utcDay(date) : undefined
}
