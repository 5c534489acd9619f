import type { Options, RuleLevel } from './schema'

export const CONFIG_PATH = '.statefresh.yml'

export const STORE_PATH = '.statefresh'
export const RECORD_PATH = `${STORE_PATH}/audit`

export const WATCHES = ['body', 'title', 'description'] as const
export type Watch = (typeof WATCHES)[number]

export interface FileSet {
  globs: string[]
  matches: (path: string) => boolean
}

export interface ReviewRule {
  documents: FileSet
  against: FileSet
  watches: readonly Watch[]
}

/** All that settings know of a rule. */
export interface RuleName {
  id: string
  /** It means "could not evaluate", so its level cannot be lowered. */
  isFixed: boolean
}

/** By rule id. */
export type RuleLevels = Partial<Record<string, RuleLevel>>

export interface Layer {
  options: Options
  rules: RuleLevels
}

export interface Override extends Layer {
  matches: (path: string) => boolean
}

export interface Config extends Layer {
  overrides: Override[]
  reviews: ReviewRule[]
}

export const EMPTY_CONFIG: Config = { options: {}, rules: {}, overrides: [], reviews: [] }
