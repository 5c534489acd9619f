/** A month or weekday name, with what is needed to write another in the same way. */
export interface CalendarName {
  /** 1 for January, and for Monday. */
  number: number
  nameFor: (date: Date) => string
}

export type CalendarUnit = 'month' | 'weekday'

type LocaleNames = { locale: string } & Partial<Record<CalendarUnit, Map<string, CalendarName>>>

const LOCALES = 'en en-GB es pt ru fr de it nl pl uk tr id sv da nb ro vi ja zh ko'.split(' ')

// 2024 began on a Monday, so both units count from its first day.
const SAMPLES: Record<CalendarUnit, Date[]> = {
  month: Array.from({ length: 12 }, (_, index) => new Date(Date.UTC(2024, index, 15))),
  weekday: Array.from({ length: 7 }, (_, index) => new Date(Date.UTC(2024, 0, index + 1))),
}

const LANGUAGES: LocaleNames[] = LOCALES.map((locale) => ({ locale }))

/** Looks the word up in one language after another, since loading each costs milliseconds. */
export function calendarName(unit: CalendarUnit, word: string): CalendarName | undefined {
  for (const language of LANGUAGES) {
    const name = (language[unit] ??= namesIn(language.locale, unit)).get(fold(word))
    if (name) return name
  }
  return undefined
}

function namesIn(locale: string, unit: CalendarUnit): Map<string, CalendarName> {
  const names = new Map<string, CalendarName>()
  for (const width of ['long', 'short'] as const) {
    // Beside a day, some languages inflect the month: Russian writes июля, but июль alone.
    for (const day of unit === 'month' ? (['numeric', undefined] as const) : [undefined]) {
      const format = new Intl.DateTimeFormat(locale, { [unit]: width, day, timeZone: 'UTC' })
      const nameFor = (date: Date): string =>
        (format.formatToParts(date).find((part) => part.type === unit)?.value ?? '').replace(/\.$/, '')
      SAMPLES[unit].forEach((sample, index) => {
        const key = fold(nameFor(sample))
        if (!names.has(key)) names.set(key, { number: index + 1, nameFor })
      })
    }
  }
  return names
}

function fold(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
}
