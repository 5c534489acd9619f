import { posix } from 'node:path'
import type { Failure } from '../support/failure'
import { globMatcher, type Matcher } from '../support/glob'
import { code } from '../support/words'
import {
  WATCHES,
  type Config,
  type FileSet,
  type Layer,
  type Override,
  type ReviewRule,
  type RuleLevels,
  type RuleName,
} from './config'
import { loadYaml, syntaxFailure, type FileSource } from './config-yaml'
import { choice, list } from './kinds'
import { invalidSetting, parseOptions, parseValue, rejectUnknownKeys, type Source } from './options'
import { PER_FILE_SETTING_NAMES, RULE_LEVEL, SETTING_NAMES, type SettingName } from './schema'

type Mapping = Record<string, unknown>

/** Without the list of known rules, the file's `rules` key is not read. */
export function parseConfig(text: string, rules?: readonly RuleName[]): Config {
  const { value, source } = loadYaml(text)
  const top = asMapping(value)
  if (!top) {
    throw syntaxFailure(
      'must be a mapping of settings',
      'Write one `name: value` on each line, such as `max-commits: 100`.',
    )
  }
  rejectUnknownKeys(top, [...SETTING_NAMES, 'rules', 'overrides', 'reviews'], 'a setting', source)
  const layer = parseLayer(top, SETTING_NAMES, source, rules)
  const path = layer.options.path?.map((pattern) => posix.normalize(pattern.replace(/^\//, './')).replace(/\/$/, ''))
  return {
    options: path ? { ...layer.options, path } : layer.options,
    rules: layer.rules,
    overrides: parseOverrides(top, source, rules),
    reviews: parseReviews(top.reviews, source),
  }
}

function parseLayer(values: Mapping, names: SettingName[], source: FileSource, rules?: readonly RuleName[]): Layer {
  const levels = mappingAt(values, 'rules', source, 'max-lines: warning')
  return {
    options: parseOptions(values, source, names),
    rules: rules ? parseRules(levels, source.below('rules'), rules) : {},
  }
}

function parseRules(levels: Mapping, source: Source, rules: readonly RuleName[]): RuleLevels {
  rejectUnknownKeys(
    levels,
    rules.map(({ id }) => id),
    'a rule',
    source,
  )
  return Object.fromEntries(
    Object.entries(levels).map(([id, value]) => {
      const level = parseValue(RULE_LEVEL, value, id, source)
      if (level === 'error' || !rules.some((rule) => rule.id === id && rule.isFixed)) return [id, level]
      const problem = 'cannot be lowered, because it means that statefresh could not evaluate the file'
      throw invalidSetting(id, source, problem, 'Remove the line, and fix the cause that the rule names.')
    }),
  )
}

function parseOverrides(top: Mapping, topSource: FileSource, rules?: readonly RuleName[]): Override[] {
  const overrides = mappingAt(top, 'overrides', topSource, "'packages/*/STATE.md': { max-commits: 50 }")
  const source = topSource.below('overrides')
  return Object.keys(overrides).map((glob) => {
    if (glob.trim() === '') throw invalidSetting(glob, source, 'is an empty glob', 'Name the files that it is for.')
    const values = mappingAt(overrides, glob, source, 'max-commits: 50')
    rejectUnknownKeys(
      values,
      [...PER_FILE_SETTING_NAMES, 'rules'],
      'a setting that can differ by file',
      source.below(glob),
    )
    return {
      matches: fromRoot(glob, glob, source),
      ...parseLayer(values, PER_FILE_SETTING_NAMES, source.below(glob), rules),
    }
  })
}

function parseReviews(value: unknown, topSource: FileSource): ReviewRule[] {
  if (!value) return []
  const malformed = (): Failure =>
    invalidSetting(
      'reviews',
      topSource,
      'must be a list of mappings',
      'Write each as `- { documents: docs/*.md, against: checklist.md }`.',
    )
  if (!Array.isArray(value)) throw malformed()
  return value.map((entry: unknown, index) => {
    const [values, source] = [asMapping(entry), topSource.below('reviews').below(String(index))]
    if (!values) throw malformed()
    rejectUnknownKeys(values, ['documents', 'against', 'watches'], 'a key of a review', source)
    const fileSet = (key: string): FileSet => {
      const globs = parseValue(list, values[key], key, source)
      const matchers = globs.map((glob) => fromRoot(glob, key, source))
      return { globs, matches: (path) => matchers.some((matches) => matches(path)) }
    }
    const watches = parseValue(list, values.watches ?? WATCHES, 'watches', source).map((name) =>
      parseValue(choice(WATCHES), name, 'watches', source),
    )
    return { documents: fileSet('documents'), against: fileSet('against'), watches }
  })
}

function fromRoot(glob: string, key: string, source: Source): Matcher {
  return globMatcher(glob.replace(/^\.?\/(?=.)/, ''), () => source.place?.(key) ?? {})
}

function mappingAt(parent: Mapping, key: string, source: Source, example: string): Mapping {
  const mapping = asMapping(parent[key])
  if (mapping) return mapping
  throw invalidSetting(key, source, 'must be a mapping', `Put indented lines under it, such as ${code(example)}.`)
}

function asMapping(value: unknown): Mapping | undefined {
  if (value === undefined || value === null || value === '') return {}
  return typeof value === 'object' && !Array.isArray(value) ? (value as Mapping) : undefined
}
