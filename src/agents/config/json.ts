import { applyEdits, modify, parse, printParseErrorCode, type JSONPath, type ParseError } from 'jsonc-parser'
import { code } from '../../support/words'
import { newlineOf, unusable } from './config-files'

/** The value under some keys of a JSON file that may have comments. Throws if it is malformed, or a parent is no object. */
export function valueAt(path: string, text: string, keys: string[]): unknown {
  const errors: ParseError[] = []
  let value: unknown = parse(orEmptyObject(text), errors, { allowTrailingComma: true })
  const [first] = errors
  if (first) {
    const line = text.slice(0, first.offset).split('\n').length
    throw unusable(path, `is not JSON: ${code(printParseErrorCode(first.error))} on line ${line}`)
  }
  for (const [depth, key] of keys.entries()) {
    if (value === undefined) break
    if (!isObject(value)) {
      const place = keys.slice(0, depth).join('.')
      throw unusable(path, depth === 0 ? 'is not a JSON object' : `has no object at ${code(place)}`)
    }
    value = value[key]
  }
  return value
}

/** Sets a value unless the user has one there. */
export function withDefault(path: string, text: string, keys: string[], value: unknown): string {
  return valueAt(path, text, keys) === undefined ? withValue(text, keys, value) : text
}

/** Edits in place, so that comments, the order of keys and the indentation survive. The index -1 appends to a list. */
export function withValue(text: string, keys: JSONPath, value: unknown): string {
  const source = orEmptyObject(text)
  const indent = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  '
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length, eol: newlineOf(source) }
  return applyEdits(source, modify(source, keys, value, { formattingOptions }))
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function orEmptyObject(text: string): string {
  return text.trim() === '' ? '{}\n' : text
}
