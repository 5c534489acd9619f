import * as v from 'valibot'
import { listOf } from '../support/words'

/** A type of value. Flags, inputs and the config file all arrive as text, so one schema reads all three. */
export interface Kind<Value> {
  schema: v.GenericSchema<unknown, Value>
  /** Completes "must be …". */
  expected: string
  /** Completes a sentence about a well-formed value that is beyond the limits. */
  excess?(value: Value): string | undefined
  /** Names the value in `--help`. A switch has none. */
  placeholder?: string
  /** How an editor sees the value in YAML. */
  jsonSchema: object
}

export type Limit = number | 'off'

const word = v.pipe(v.string(), v.trim(), v.toLowerCase())

export const limit: Kind<Limit> = {
  schema: v.pipe(
    word,
    v.regex(/^(?:off|\d{1,15})$/),
    v.transform((text): Limit => (text === 'off' ? text : Number(text))),
  ),
  expected: 'a whole number, or `off`',
  placeholder: 'n|off',
  jsonSchema: { anyOf: [{ type: 'integer', minimum: 0 }, { const: 'off' }] },
}

export const toggle: Kind<boolean> = {
  schema: v.pipe(
    word,
    v.picklist(['true', 'false']),
    v.transform((text) => text === 'true'),
  ),
  expected: '`true` or `false`',
  jsonSchema: { type: 'boolean' },
}

const entry = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.excludes('\0'))

/** It goes into an HTML comment and the name of a check run. */
export const stepId: Kind<string> = {
  schema: v.pipe(entry, v.regex(/^[\w ./@-]{1,100}$/)),
  expected: 'up to 100 letters, digits, spaces and `_./@-`',
  jsonSchema: { type: 'string' },
}

export const ref: Kind<string> = {
  schema: v.pipe(entry, v.regex(/^[^-]/)),
  expected: 'a branch, tag or commit, or `none`',
  placeholder: 'ref',
  jsonSchema: { type: 'string' },
}

const MOST_ENTRIES = 5000
// Each glob is tried on every tracked file.
const MOST_GLOBS = 500

export const list: Kind<string[]> = {
  schema: v.pipe(
    v.union([v.pipe(v.string(), v.transform(splitList), v.nonEmpty(), v.array(entry)), v.array(entry)]),
    v.transform((items) => (items.length === 1 && items[0] === 'none' ? [] : items)),
  ),
  expected: 'a list of names, or `none`',
  excess(items) {
    if (items.length > MOST_ENTRIES) return 'has over 5,000 entries'
    return items.filter((item) => /[*?{]/.test(item)).length > MOST_GLOBS ? `has over ${MOST_GLOBS} globs` : undefined
  },
  placeholder: 'list',
  jsonSchema: { anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }] },
}

export function choice<const Choice extends string>(choices: readonly Choice[]): Kind<Choice> {
  return {
    schema: v.pipe(word, v.picklist(choices)),
    expected: listOf(
      choices.map((name) => `\`${name}\``),
      'or',
    ),
    placeholder: 'name',
    jsonSchema: { enum: choices },
  }
}

/** A comma inside `{a,b}` or `:(top,glob)` belongs to its pattern. */
function splitList(text: string): string[] {
  const items = text.match(/(?:\{[^{}\n]*\}|\([^()\n]*\)|[^,\n])+/g) ?? []
  return items.map((item) => item.trim()).filter(Boolean)
}
