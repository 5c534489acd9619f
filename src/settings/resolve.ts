import type { Config, RuleLevels } from './config'
import {
  DEFAULT_LIMITS,
  DEFAULT_POINTER_FILES,
  LIMIT_NAMES,
  STANDARD_SECTIONS,
  type LimitName,
  type Options,
  type Profile,
} from './schema'

/** The two sources of a run. A flag or input beats the file. */
export interface Settings {
  given: Options
  config: Config
}

export interface RunSettings {
  /** Empty where the files are to be discovered. */
  paths: string[]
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
  rules: RuleLevels
}

export function runSettings({ given, config }: Settings): RunSettings {
  const options = { ...config.options, ...given }
  return {
    paths: options.path ?? [],
    pointerFiles: options['pointer-files'] ?? DEFAULT_POINTER_FILES,
    base: options.base,
    warnOnly: options['warn-only'] ?? false,
    onlyNew: options['only-new'] ?? false,
    deepen: options.deepen ?? false,
  }
}

export function fileSettings({ given, config }: Settings, path: string, isGsdFile: boolean): FileSettings {
  const layers = [
    config,
    ...config.overrides.filter((override) => override.matches(path)),
    { options: given, rules: {} },
  ]
  const options = layers.reduce<Options>((merged, layer) => ({ ...merged, ...layer.options }), {})
  const chosenProfile = options.profile ?? 'auto'
  const profile = chosenProfile !== 'auto' ? chosenProfile : isGsdFile ? 'gsd' : 'standard'
  const limits = LIMIT_NAMES.map((name) => [name, options[name] ?? DEFAULT_LIMITS[name]] as const)
  return {
    profile,
    limits: Object.fromEntries(limits.filter(([, value]) => value !== 'off')),
    chosenLimits: LIMIT_NAMES.filter((name) => options[name] !== undefined),
    sections: options.sections ?? (profile === 'standard' ? STANDARD_SECTIONS : []),
    counting: { firstParent: options.count === 'first-parent', scope: options.scope ?? [] },
    rules: layers.reduce<RuleLevels>((merged, layer) => ({ ...merged, ...layer.rules }), {}),
  }
}
