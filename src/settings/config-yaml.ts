import { isMap, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml'
import { Failure, messageOf } from '../support/failure'
import { withLineFeeds, withPlainSpaces } from '../support/text'
import { code } from '../support/words'
import { CONFIG_PATH } from './config'
import type { Source } from './options'

const MOST_BYTES = 256 * 1024
const MOST_ALIASES = 1000
// Counted with aliases written out, so it also bounds the globs that a file can hold.
const MOST_VALUES = 20_000
const MOST_EXPANDED_LENGTH = 4 * MOST_BYTES

const SYNTAX_HELP = 'Indent with spaces, and quote a value that starts with `*` or holds `: `.'

/** A source that can also describe the keys below one of its own. */
export interface FileSource extends Source {
  below: (key: string) => FileSource
}

export function loadYaml(text: string): { value: unknown; source: FileSource } {
  if (Buffer.byteLength(text) > MOST_BYTES) throw tooLarge('is over 256 KiB')
  const lineCounter = new LineCounter()
  // The failsafe schema leaves every scalar as text, as flags and inputs are: `base: 1234e10` is a commit.
  const yaml = parseDocument(withLineFeeds(withPlainSpaces(text)), {
    schema: 'failsafe',
    lineCounter,
    logLevel: 'error',
    // Both take quadratic time in the library.
    uniqueKeys: false,
    prettyErrors: false,
  })
  const refuse = (error: unknown, line?: number): Failure =>
    syntaxFailure(`is not valid YAML: ${code(messageOf(error))}`, SYNTAX_HELP, line)
  const [error] = yaml.errors
  if (error) throw refuse(error, lineCounter.linePos(error.pos[0]).line)
  try {
    const repeated = repeatedKeyOffset(yaml)
    if (repeated !== undefined) throw refuse('Map keys must be unique', lineCounter.linePos(repeated).line)
    return { value: plainValue(yaml), source: sourceAt(yaml, lineCounter, []) }
  } catch (error) {
    throw error instanceof Failure ? error : refuse(error)
  }
}

function repeatedKeyOffset(yaml: Document): number | undefined {
  let offset: number | undefined
  visit(yaml, {
    Map(_, { items }) {
      const seen = new Set<unknown>()
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) offset ??= key.range?.[0]
        seen.add(key.value)
      }
    },
  })
  return offset
}

function plainValue(yaml: Document): unknown {
  let [aliases, values, length] = [0, 0, 0]
  visit(yaml, {
    Alias() {
      if (++aliases > MOST_ALIASES) throw tooLarge('has over 1,000 aliases')
    },
  })
  const counted = (key: string, value: unknown): unknown => {
    length += key.length + (typeof value === 'string' ? value.length : 0)
    if (++values > MOST_VALUES) throw tooLarge('has over 20,000 values')
    if (length > MOST_EXPANDED_LENGTH) throw tooLarge('is over 1 MiB with its aliases written out')
    return value
  }
  return JSON.parse(JSON.stringify(yaml.toJS() ?? null, counted))
}

function tooLarge(problem: string): Failure {
  return syntaxFailure(problem, 'Shorten it: one glob can stand for many files.')
}

function sourceAt(yaml: Document, lines: LineCounter, parents: string[]): FileSource {
  return {
    describe: (name) =>
      `${code(name)}${parents.length > 0 ? ` under ${code(parents.join(' > '))}` : ''} in ${CONFIG_PATH}`,
    place: (name): Failure['place'] => {
      const parent = yaml.getIn(parents, true)
      const key = isMap(parent)
        ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === name)?.key
        : undefined
      const offset = isScalar(key) ? key.range?.[0] : undefined
      return { path: CONFIG_PATH, line: offset === undefined ? undefined : lines.linePos(offset).line }
    },
    below: (key) => sourceAt(yaml, lines, [...parents, key]),
  }
}

export function syntaxFailure(problem: string, help: string, line?: number): Failure {
  return new Failure('invalid-settings', `${CONFIG_PATH} ${problem}.`, help, { path: CONFIG_PATH, line })
}
