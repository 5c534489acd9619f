import { choice, limit, list, ref, toggle, type Kind } from './kinds'

export interface Setting<Value> {
  kind: Kind<Value>
  description: string
  /** The help of `--no-NAME`. A switch has it if it is on by default. */
  whenOff?: string
  /** As the reference shows it. */
  shownDefault: string
  /** Whether `overrides` may give it another value for some files. */
  perFile?: true
}

export const PROFILES = ['standard', 'gsd', 'freeform', 'instructions'] as const
export type Profile = (typeof PROFILES)[number]

export const RULE_LEVEL = choice(['error', 'warning', 'off'])
export type RuleLevel = 'error' | 'warning' | 'off'

export const DEFAULT_LIMITS = {
  'max-commits': 100,
  'max-days': 30,
  'max-shipped': 7,
  'max-lines': 120,
  'max-bytes': 12_000,
  'date-tolerance': 1,
} as const
export type LimitName = keyof typeof DEFAULT_LIMITS
export const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS) as LimitName[]

/** From 80% of a limit until it is exceeded. The warning and the gauges must agree on this. */
export function isNearLimit(value: number, limit: number): boolean {
  return value > 0 && value <= limit && value * 5 >= limit * 4
}

export const STANDARD_SECTIONS = ['Current Focus', 'Last Shipped', 'Blockers', 'Next Up', 'Pointers']

export const DEFAULT_POINTER_FILES = [
  'CLAUDE.md',
  '.claude/CLAUDE.md',
  'AGENTS.md',
  'GEMINI.md',
  '.github/copilot-instructions.md',
]

function limitSetting(name: LimitName, description: string): Setting<number | 'off'> {
  return { kind: limit, description, shownDefault: String(DEFAULT_LIMITS[name]), perFile: true }
}

/** Every name that serves as a flag, an Action input and a key of the config file. */
export const SETTINGS = {
  path: { kind: list, description: 'Files or globs to check.', shownDefault: 'discovered' },
  detect: {
    kind: toggle,
    description:
      'Find state and instruction files, and choose a profile for each. When false, only state files in the default places or named by a pointer are checked.',
    whenOff: 'Check only the state files in the default places or named by a pointer.',
    shownDefault: 'true',
  },
  include: { kind: list, description: 'Globs of more files to check for false lines.', shownDefault: 'none' },
  exclude: { kind: list, description: 'Globs of detected files to leave out.', shownDefault: 'none' },
  profile: {
    kind: choice(['auto', ...PROFILES]),
    description: 'The layout to expect of a file. `auto` chooses from its content.',
    shownDefault: 'auto',
    perFile: true,
  },
  claims: {
    kind: RULE_LEVEL,
    description: 'The level of the rules that find false lines. `error` makes a false line fail the run.',
    shownDefault: 'warning',
    perFile: true,
  },
  'max-commits': limitSetting('max-commits', 'The most commits that may land after a state file last changed.'),
  'max-days': limitSetting('max-days', 'The most days that may pass after a state file last changed.'),
  'max-shipped': limitSetting('max-shipped', 'The most entries under Last Shipped.'),
  'max-lines': limitSetting('max-lines', 'The most lines in a state file. A free-form file has no default.'),
  'max-bytes': limitSetting(
    'max-bytes',
    'The most bytes in a state file, as UTF-8 with LF line ends and no BOM. A free-form file has no default.',
  ),
  sections: { kind: list, description: 'Required headings.', shownDefault: 'by profile', perFile: true },
  'date-tolerance': limitSetting(
    'date-tolerance',
    'How many days the date in the file may differ from the date in git.',
  ),
  count: {
    kind: choice(['all', 'first-parent']),
    description: '`first-parent` counts one commit for each merged pull request, and counts days from the merge.',
    shownDefault: 'all',
    perFile: true,
  },
  scope: {
    kind: list,
    description: 'Count only the commits that touch these git pathspecs, from the repository root.',
    shownDefault: 'everything',
    perFile: true,
  },
  'pointer-files': {
    kind: list,
    description: 'Files that may send a reader to the state file.',
    shownDefault: DEFAULT_POINTER_FILES.join(', '),
  },
  base: {
    kind: ref,
    description: 'The ref that the work will merge into. `none` measures `HEAD`.',
    shownDefault: "the pull request's target, or the default branch",
  },
  'warn-only': {
    kind: toggle,
    description: 'Report findings without failing. A file that cannot be checked still fails the run.',
    shownDefault: 'false',
  },
  'only-new': {
    kind: toggle,
    description: 'Fail only on what this change introduces or worsens.',
    shownDefault: 'false',
  },
  deepen: {
    kind: toggle,
    description: 'In a shallow clone, fetch the history that the answer needs.',
    shownDefault: 'false',
  },
} satisfies Record<string, Setting<unknown>>

export type SettingName = keyof typeof SETTINGS

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[]
export const PER_FILE_SETTING_NAMES = SETTING_NAMES.filter((name) => 'perFile' in SETTINGS[name])

/** The settings that one source gives. */
export type Options = {
  [Name in SettingName]?: (typeof SETTINGS)[Name]['kind'] extends Kind<infer Value> ? Value : never
}
