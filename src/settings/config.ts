import type { RuleId } from './rule-ids'
import type { Options, RuleLevel } from './schema'

export const CONFIG_PATH = '.statefresh.yml'

export type RuleLevels = Partial<Record<RuleId, RuleLevel>>

export interface Layer {
  options: Options
  rules: RuleLevels
}

export interface Override extends Layer {
  matches: (path: string) => boolean
}

export interface Config extends Layer {
  overrides: Override[]
}

export const EMPTY_CONFIG: Config = { options: {}, rules: {}, overrides: [] }
