import type { Span } from '../../markdown/spans'
import { dayOf, type Day } from '../../../support/calendar'
import { calendarName } from './calendar-names'

export type DateProblem = 'impossible' | 'ambiguous' | 'incomplete' | 'placeholder' | 'unrecognised'

export type DatePart = 'weekday' | 'year' | 'month' | 'day' | 'ordinal'

/** A date as someone wrote it. Offsets are into the text that was read. */
export type DateValue = Span & ({ day: Day; parts: Partial<Record<DatePart, Span>> } | { problem: DateProblem })

// Latin and Cyrillic letters. A Unicode class would cost milliseconds to compile on every run.
const WORD = '[a-zà-öø-ɏЀ-ӿḀ-ỿ]'
const YEAR = '(?<year>\\d{4})'
const MONTH = '(?<month>\\d{1,2})'
const MONTH_NAME = `(?<month>${WORD}{3,12})\\.?`
const DAY = '(?<day>\\d{1,2})'
const ORDINAL = '(?<ordinal>st|nd|rd|th|er|º)?'
const DASH = '[-/.\\u2010-\\u2015]'

const FORMS = [
  `${YEAR}${DASH} ?${MONTH}${DASH} ?${DAY}`,
  `${YEAR} ?[年년] ?${MONTH} ?[月월] ?${DAY} ?[日일号]?`,
  `${DAY}\\. ?${MONTH}\\. ?${YEAR}`,
  `${DAY}(?<eitherOrder>[-/])${MONTH}[-/]${YEAR}`,
  `(?:ngày )?${DAY} (?:tháng|thg) ${MONTH},? (?:năm )?${YEAR}`,
  `${DAY}${ORDINAL}\\.?[ /-]{0,2}(?:of |de )?${MONTH_NAME},?[ /-]{1,2}(?:del? )?${YEAR}`,
  `${MONTH_NAME}[ -]{1,2}${DAY}${ORDINAL},?[ -]{0,2}(?<!\\d)${YEAR}`,
  `${YEAR}[ -]${MONTH_NAME}[ -]${DAY}`,
  // As the `date` command writes it.
  `${MONTH_NAME} {1,2}${DAY} [\\d:]{5,8} (?:[a-z+\\d-]{2,6} ){0,3}${YEAR}`,
  '(?<year>20\\d\\d)(?<month>[01]\\d)(?<day>[0-3]\\d)',
].map((form) => new RegExp(`^${form}(?!\\d)`, 'di'))

const WEEKDAY = new RegExp(`^(${WORD}{2,12}(?:-feira)?)\\.?,? +(?:the )?`, 'i')
const NAMED_MONTH_ALONE = new RegExp(
  `^(?:\\d{1,2} )?(${WORD}{3,12})\\.?,? (?:del? )?(?:\\d{4}|\\d{1,2})(?!\\d)|^\\d{1,2} (${WORD}{3,12})`,
  'i',
)
const PROBLEM_FORMS: [RegExp, DateProblem][] = [
  [/^(?:yyyy|aaaa|dd[-/.]mm|mm[-/.]dd|\d{2,4}x*-(?:xx|mm|\?\?)|\d{4}-\d\d-(?:xx|dd|\?\?))[\w/.?-]*/i, 'placeholder'],
  [/^(?:tbd|tba|todo|n\/a|never|date)\b|^(?:\{\{?|\$\{|<)[^>}]{1,40}(?:\}\}?|>)/i, 'placeholder'],
  [/^\d{1,2}[-/.]\d{1,2}[-/.]\d{2}(?![\d.])/, 'ambiguous'],
  [
    /^(?:\d{4}[-/]\d{1,2}|\d{1,2}[/.]\d{4}|\d{4} ?[年년] ?\d{1,2} ?[月월]|(?:tháng )\d{1,2}[ ,/]+(?:năm )?\d{4})(?![\d-])/i,
    'incomplete',
  ],
  [
    /^(?:(?:q[1-4]|early|mid|late|spring|summer|autumn|fall|winter)[ -])?20\d\d(?:[ -]?(?:q[1-4]|w\d\d))?(?![\w/-]| \w)|^\d{1,2}\/\d{1,2}(?![\w/]| \w)/i,
    'incomplete',
  ],
  [
    /^(?:(?:earlier )?today|yesterday|recently|just now|(?:(?:earlier|early|late) )?(?:last|this|past) \w+|(?:on )?(?:mon|tues|wednes|thurs|fri|satur|sun)day(?!,)|(?:\w+ ){1,4}ago|\d{10,13}|\d{1,6}[-/]\d+[-/]\d+)(?![\w'’]| \w)/i,
    'unrecognised',
  ],
]

/** Reads the date with which the text starts. Undefined where it starts with nothing like one. */
export function readDateAt(text: string, start = 0): DateValue | undefined {
  const source = text.slice(start, start + 80)
  return readWholeDate(source, start) ?? readAfterWeekday(source, start) ?? readBrokenDate(source, start)
}

/** The first whole date anywhere in a short text. */
export function findDate(text: string): DateValue | undefined {
  for (const { index } of text.matchAll(/(?<![\w./-])[^\s(["'*_]/g)) {
    const value = readWholeDate(text.slice(index, index + 80), index)
    if (value) return value
  }
  return undefined
}

function readWholeDate(source: string, start: number): DateValue | undefined {
  for (const form of FORMS) {
    const match = form.exec(source)
    const value = match && interpret(match, start)
    if (value) return value
  }
  return undefined
}

function interpret(match: RegExpExecArray, start: number): DateValue | undefined {
  const { year = '', month = '', day = '', eitherOrder } = match.groups ?? {}
  const span = { start, end: start + match[0].trimEnd().length }
  const spanOf = (name: string): Span | undefined => {
    const range = match.indices?.groups?.[name]
    return range && { start: start + range[0], end: start + range[1] }
  }
  const monthNumber = /^\d/.test(month) ? Number(month) : calendarName('month', month)?.number
  if (monthNumber === undefined) return undefined

  const dayFirst = dayOf(Number(year), monthNumber, Number(day))
  const monthFirst =
    eitherOrder || match[0].startsWith(`${day}.`) ? dayOf(Number(year), Number(day), monthNumber) : undefined
  // With dots, the day comes first wherever that is possible; with slashes, countries disagree.
  if (eitherOrder && dayFirst && monthFirst && dayFirst !== monthFirst) return { ...span, problem: 'ambiguous' }
  const parts = { year: spanOf('year'), month: spanOf('month'), day: spanOf('day'), ordinal: spanOf('ordinal') }
  if (dayFirst) return { ...span, day: dayFirst, parts }
  if (monthFirst) return { ...span, day: monthFirst, parts: { ...parts, month: parts.day, day: parts.month } }
  return { ...span, problem: 'impossible' }
}

function readAfterWeekday(source: string, start: number): DateValue | undefined {
  const [prefix, word] = WEEKDAY.exec(source) ?? []
  if (prefix === undefined || word === undefined) return undefined
  const value = readWholeDate(source.slice(prefix.length), start + prefix.length)
  if (!value || !calendarName('weekday', word)) return undefined
  const weekday = { start, end: start + word.length }
  return 'day' in value ? { ...value, start, parts: { ...value.parts, weekday } } : value
}

function readBrokenDate(source: string, start: number): DateValue | undefined {
  for (const [form, problem] of PROBLEM_FORMS) {
    const match = form.exec(source)
    if (match) return { start, end: start + match[0].length, problem }
  }
  const match = NAMED_MONTH_ALONE.exec(source)
  if (!match || !calendarName('month', match[1] ?? match[2] ?? '')) return undefined
  return { start, end: start + match[0].length, problem: 'incomplete' }
}
