// The programs that run a project's named scripts: how each is called, and where it finds them.
import escapeRegExp from 'escape-string-regexp'
import { posix } from 'node:path'
import type { ShellCommand } from '../../markdown/commands'
import { packageJson } from '../../project/manifests'

export interface ScriptCall {
  name: string
  /** The folder or workspace that a flag names. */
  place?: string
  /** Whether the program would run an installed binary of that name instead. */
  mayBeBinary?: boolean
}

export interface Runner {
  noun: string
  isManifest: (path: string) => boolean
  callsOf: (command: ShellCommand) => ScriptCall[]
  defines: (manifest: string, name: string) => boolean
  /** The line of a manifest that defines it. */
  definition: (name: string) => RegExp
  /** Whether one manifest can take in another, so that a script which has moved may still run. */
  canInclude?: true
  /** For a runner that makes up scripts which no line defines: whether this manifest seems to make that one. */
  mayCompute?: (manifest: string, name: string) => boolean
}

const NAME = /^[a-z_][\w:./-]*$/i
const PACKAGE_PLACE = /^(?:-w|--workspace|-F|--filter|-C|--dir|--prefix|--cwd)$/
// A script of one of these names is not what the bare word runs.
const BUILT_IN =
  /^(?:add|audit|ci|clean|config|create|dedupe|deploy|dlx|doctor|exec|i|info|init|install|link|list|outdated|pack|patch|prune|publish|rebuild|remove|setup|update|upgrade|version|why|workspaces|x)$/

/** The words that are no flags, and the value of the flag that says where to run. */
function operands(args: string[], placeFlag: RegExp, valueFlag?: RegExp): { words: string[]; place?: string } {
  const parts = args.flatMap((arg) => (arg.startsWith('--') ? arg.split('=') : [arg]))
  const own = parts.includes('--') ? parts.slice(0, parts.indexOf('--')) : parts
  const follows = (flag: RegExp | undefined, index: number): boolean => flag?.test(own[index - 1] ?? '') ?? false
  return {
    words: own.filter((word, index) => !/^-|=/.test(word) && !follows(placeFlag, index) && !follows(valueFlag, index)),
    place: own.find((_, index) => follows(placeFlag, index)),
  }
}

function packageScriptCalls({ program, args }: ShellCommand): ScriptCall[] {
  if (!/^(?:npm|pnpm|yarn|bun)$/.test(program) || args.includes('--if-present')) return []
  // For pnpm alone, `-w` means the root and takes no value.
  const { words, place } = operands(program === 'pnpm' ? args.filter((arg) => arg !== '-w') : args, PACKAGE_PLACE)
  const [workspace, [verb = '', operand = '']] = words[0] === 'workspace' ? [words[1], words.slice(2)] : [place, words]
  const isExplicit = verb === 'run' || verb === 'run-script'
  const isShorthand =
    program === 'npm'
      ? verb === 'test' || verb === 'start'
      : !BUILT_IN.test(verb) && !(program === 'bun' && /^(?:test|build)$/.test(verb))
  const name = isExplicit ? operand : isShorthand ? verb : ''
  const mayBeBinary = program !== 'npm' && !(program === 'pnpm' && isExplicit)
  return NAME.test(name) ? [{ name, place: workspace, mayBeBinary }] : []
}

const makeTarget = (name: string): RegExp =>
  new RegExp(`^(?:[^\\s:=#][^:=#\\n]*[ \\t])?${escapeRegExp(name)}(?:[ \\t][^:=#\\n]*)?:(?!=)`, 'm')
const justRecipe = (name: string): RegExp =>
  new RegExp(
    `^(?:@?${escapeRegExp(name)}(?:[ \\t][^\\n]*)?:(?!=)|(?:alias|mod\\??) +${escapeRegExp(name)}(?![\\w-]))`,
    'm',
  )

export const RUNNERS: Runner[] = [
  {
    noun: 'script',
    isManifest: (path) => posix.basename(path) === 'package.json',
    callsOf: packageScriptCalls,
    defines: (manifest, name) => Object.hasOwn(packageJson(manifest).scripts ?? {}, name),
    definition: (name) => new RegExp(`"${escapeRegExp(name)}"\\s*:(?!\\s*"[~^]?\\d)`),
  },
  {
    noun: 'make target',
    isManifest: (path) => /(?:^|\/)(?:GNU)?[Mm]akefile(?:\.\w+)?$|\.(?:mk|make)$/.test(path),
    callsOf({ program, args }): ScriptCall[] {
      const { words, place } = operands(program === 'make' ? args : [], /^(?:-C|--directory)$/, /^(?:-f|--file)$/)
      return words.filter((name) => NAME.test(name)).map((name) => ({ name, place }))
    },
    defines: (manifest, name) => makeTarget(name).test(manifest) || matchesPatternRule(manifest, name),
    definition: makeTarget,
    canInclude: true,
    mayCompute: isInListOfTargets,
  },
  {
    noun: 'recipe',
    isManifest: (path) => /(?:^|\/)\.?justfile$|\.just$/i.test(path),
    callsOf({ program, args }): ScriptCall[] {
      const [name = ''] = operands(
        program === 'just' ? args : [],
        /^(?:-d|--working-directory)$/,
        /^(?:-f|--justfile)$/,
      ).words
      return NAME.test(name) ? [{ name }] : []
    },
    defines: (manifest, name) => justRecipe(name).test(manifest),
    definition: justRecipe,
    canInclude: true,
  },
]

function matchesPatternRule(makefile: string, name: string): boolean {
  return [...makefile.matchAll(/^([\w./-]*)%([\w./-]*) *:/gm)].some(
    ([, start = '', end = '']) => start + end !== '' && name.startsWith(start) && name.endsWith(end),
  )
}

function isInListOfTargets(makefile: string, name: string): boolean {
  const listing = new RegExp(`^\\w+ *[:?+]?=.*(?<![\\w-])${escapeRegExp(name)}(?![\\w-])`, 'm')
  return listing.test(makefile) && /^\$[({]\w+[)}] *:/m.test(makefile)
}
