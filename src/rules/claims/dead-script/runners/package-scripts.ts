import { posix } from 'node:path'
import escapeRegExp from 'escape-string-regexp'
import { packageJsonIn } from '../../shared/manifests'
import { operands, SCRIPT_NAME, type Runner, type ScriptCall } from './runner'

const PLACE_FLAG = /^(?:-w|--workspace|-F|--filter|-C|--dir|--prefix|--cwd)$/
/** These send the command to the workspace's root. For pnpm alone, `-w` means that, and takes no value. */
const ROOT_FLAG: Record<string, RegExp> = { pnpm: /^(?:-w|--workspace-root)$/, yarn: /^(?:-T|--top-level)$/ }
const COMMON_COMMANDS =
  'add audit config create exec help info init install link outdated pack publish remove run unlink why'
/** Each program's own commands. Without `run`, these never run a script of the same name. */
const BUILT_IN: Record<string, string> = {
  pnpm: `${COMMON_COMMANDS} bin ci clean dedupe deploy dlx doctor env fetch i import licenses list ls patch prune rebuild rm root setup store up update upgrade version`,
  yarn: `${COMMON_COMMANDS} bin cache check dedupe dlx global import licenses list login node patch plugin rebuild set up upgrade version workspaces`,
  bun: `${COMMON_COMMANDS} a build ci i patch pm repl rm test update upgrade x`,
}
const NPM_SHORTHANDS: Record<string, string> = { t: 'test', tst: 'test', test: 'test', start: 'start', stop: 'stop' }

/** npm, pnpm, Yarn and Bun. */
export const packageScripts: Runner = {
  noun: 'script',
  manifests: ['package.json'],
  searchesUpwards: true,

  callsOf({ program, args }): ScriptCall[] {
    if (!/^(?:npm|pnpm|yarn|bun)$/.test(program) || args.includes('--if-present')) return []
    const isAtRoot = (arg: string): boolean => ROOT_FLAG[program]?.test(arg) ?? false
    const { words, place } = operands(
      args.filter((arg) => !isAtRoot(arg)),
      PLACE_FLAG,
    )
    const [workspace, [verb = '', operand = '']] =
      words[0] === 'workspace' ? [words[1], words.slice(2)] : [place, words]
    const bare =
      program === 'npm' ? NPM_SHORTHANDS[verb] : BUILT_IN[program]?.split(' ').includes(verb) ? undefined : verb
    const name = verb === 'run' || verb === 'run-script' ? operand : bare
    return typeof name === 'string' && SCRIPT_NAME.test(name)
      ? [{ name, place: args.some(isAtRoot) ? '/' : workspace }]
      : []
  },

  async lookUp({ program, args, name }, manifest, snapshot) {
    const [text, contents] = await Promise.all([snapshot.read(manifest), packageJsonIn(snapshot, manifest)])
    if (!contents) return undefined
    const script = contents.scripts?.[name]
    // Outside `run`, or with Yarn and Bun, the word may be an installed program. A script that only ran that is not missed.
    const mayBeBinary = program !== 'npm' && !(program === 'pnpm' && args.includes('run'))
    if (typeof script === 'string') return mayBeBinary && `${script} `.startsWith(`${name} `) ? undefined : manifest

    const beside = (file: string): boolean => snapshot.has(posix.join(posix.dirname(manifest), file))
    const runsAnyway =
      (name === 'start' && beside('server.js')) ||
      (program === 'bun' &&
        ['', '.ts', '.tsx', '.js', '.mjs', '/index.ts', '/index.js'].some(
          (end) => beside(name + end) && !snapshot.isFolder(posix.join(posix.dirname(manifest), name + end)),
        )) ||
      (mayBeBinary &&
        new RegExp(String.raw`["/]${escapeRegExp(name)}"\s*:\s*"(?:[~^]?\d|catalog:|workspace:)`).test(text ?? ''))
    return runsAnyway ? undefined : false
  },
}
