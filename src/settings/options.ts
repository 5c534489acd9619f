import { closest, distance } from 'fastest-levenshtein'
import * as v from 'valibot'
import { dayOf } from '../support/calendar'
import { Failure } from '../support/failure'
import { code, listOf } from '../support/words'
import type { Kind } from './kinds'
import { SETTING_NAMES, SETTINGS, type Options, type SettingName } from './schema'

/** Where values came from, so that a message can say which one to correct. */
export interface Source {
  describe: (name: string) => string
  place?: (name: string) => Failure['place']
}

export function parseOptions(
  values: Record<string, unknown>,
  source: Source,
  names: SettingName[] = SETTING_NAMES,
): Options {
  const given = names.filter((name) => values[name] !== undefined && values[name] !== '')
  return Object.fromEntries(
    given.map((name) => [name, parseValue<unknown>(SETTINGS[name].kind, values[name], name, source)]),
  )
}

export function parseValue<Value>(kind: Kind<Value>, value: unknown, name: string, source: Source): Value {
  const result = v.safeParse(kind.schema, value)
  const excess = result.success ? kind.excess?.(result.output) : undefined
  if (excess !== undefined) throw invalidSetting(name, source, excess, 'Use fewer, broader entries.')
  if (result.success) return result.output
  const found = code(typeof value === 'string' ? value : JSON.stringify(value ?? ''))
  throw invalidSetting(name, source, `is ${found}, but must be ${kind.expected}`, `Set it to ${kind.expected}.`)
}

export function rejectUnknownKeys(values: object, known: readonly string[], noun: string, source: Source): void {
  const name = Object.keys(values).find((key) => !known.includes(key))
  if (name === undefined) return
  const nearest = closest(name.toLowerCase(), known)
  const help =
    distance(name.toLowerCase(), nearest) <= 3
      ? `Did you mean ${code(nearest)}?`
      : `Use ${listOf(known.map(code), 'or')}.`
  throw invalidSetting(name, source, `is not ${noun}`, help)
}

export function invalidSetting(name: string, source: Source, problem: string, help: string): Failure {
  return new Failure('invalid-settings', `${source.describe(name)} ${problem}.`, help, source.place?.(name))
}

const ISO_INSTANT = /^(\d{4})-(\d\d)-(\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/

/** Reads `--now`. Without an offset it is UTC, so that the machine's time zone never matters. */
export function parseInstant(text: string): Date {
  const [, year, month, day, offset] = ISO_INSTANT.exec(text) ?? []
  const instant = new Date(offset || text.length === 10 ? text : `${text}Z`)
  if (dayOf(Number(year), Number(month), Number(day)) && !Number.isNaN(instant.getTime())) return instant
  const message = `The flag \`--now\` is ${code(text)}, but must be an ISO instant.`
  throw new Failure('invalid-settings', message, 'Write it like `2026-08-01T12:00:00Z`.')
}
