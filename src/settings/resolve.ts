import type { Config, RuleLevels } from './config'
import type { Limit } from './kinds'
import {
  DEFAULT_LIMITS,
  DEFAULT_POINTER_FILES,
  LIMIT_NAMES,
  STANDARD_SECTIONS,
  type LimitName,
  type Options,
  type Profile,
  type RuleLevel,
} from './schema'

/** The two sources of a run. A flag or input beats the file. */
export interface Settings {
  given: Options
  config: Config
}

export interface RunSettings {
  /** Empty where the files are to be discovered. */
  paths: string[]
  detect: boolean
  include: string[]
  exclude: string[]
  pointerFiles: string[]
  base?: string
  warnOnly: boolean
  onlyNew: boolean
  deepen: boolean
}

export interface FileSettings {
  profile: Profile
  /** A limit that is `off` is absent. */
  limits: Partial<Record<LimitName, number>>
  /** The limits that the user chose, which are errors in every profile. */
  chosenLimits: LimitName[]
  sections: string[]
  counting: { firstParent: boolean; scope: string[] }
  /** The level of the claim rules that `rules` does not name. */
  claims: RuleLevel
  rules: RuleLevels
}

export function runSettings({ given, config }: Settings): RunSettings {
  const options = { ...config.options, ...given }
  return {
    paths: options.path ?? [],
    detect: options.detect ?? true,
    include: options.include ?? [],
    exclude: options.exclude ?? [],
    pointerFiles: options['pointer-files'] ?? DEFAULT_POINTER_FILES,
    base: options.base,
    warnOnly: options['warn-only'] ?? false,
    onlyNew: options['only-new'] ?? false,
    deepen: options.deepen ?? false,
  }
}

/** `auto` is the profile that the file gets unless the user chose one. */
export function fileSettings({ given, config }: Settings, path: string, auto: Profile = 'standard'): FileSettings {
  const overrides = config.overrides.filter((override) => override.matches(path))
  const layers = [config, ...overrides, { options: given, rules: {} }]
  const options = merged(layers)
  // Top-level settings are meant for state files, so a detected instruction file takes only its `overrides`.
  const own = auto === 'instructions' && options.path === undefined ? merged(overrides) : options
  const profile = own.profile === undefined || own.profile === 'auto' ? auto : own.profile
  const limits = LIMIT_NAMES.map((name) => [name, own[name] ?? defaultLimit(name, profile)] as const)

  return {
    profile,
    limits: Object.fromEntries(limits.filter(([, value]) => value !== 'off')),
    chosenLimits: LIMIT_NAMES.filter((name) => own[name] !== undefined),
    sections: own.sections ?? (profile === 'standard' ? STANDARD_SECTIONS : []),
    counting: { firstParent: options.count === 'first-parent', scope: options.scope ?? [] },
    claims: options.claims ?? 'warning',
    rules: layers.reduce<RuleLevels>((levels, layer) => ({ ...levels, ...layer.rules }), {}),
  }
}

/** An instruction file has no default limits, and a free-form file has none on its size. */
function defaultLimit(name: LimitName, profile: Profile): Limit {
  const isSize = name === 'max-lines' || name === 'max-bytes'
  return profile === 'instructions' || (profile === 'freeform' && isSize) ? 'off' : DEFAULT_LIMITS[name]
}

function merged(layers: { options: Options }[]): Options {
  return layers.reduce<Options>((options, layer) => ({ ...options, ...layer.options }), {})
}
