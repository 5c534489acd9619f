import { exec } from 'node:child_process'
import { delimiter } from 'node:path'
import { promisify } from 'node:util'
import * as v from 'valibot'
import type { WorkTree } from '../../project/work-tree'
import type { InitFile } from '../../report/setup-results'
import { Failure } from '../../support/failure'
import { readJson } from '../../support/read-json'
import { nonEmpty } from '../../support/text'
import { VERSION } from '../../support/version'
import { code, shellWord } from '../../support/words'
import type { FileIntent } from '../../write/executor'
import { readIfPresent, realTarget } from '../../write/target'

const SETTINGS_PATH = '.claude/settings.json'
const IS_OUR_HOOK = / brief --hook session-start/

const Settings = v.looseObject({
  statusLine: v.optional(v.unknown()),
  hooks: v.optional(v.looseObject({ SessionStart: v.optional(v.array(v.unknown())) })),
})

export interface ClaudeSetup {
  file: InitFile
  intent?: FileIntent
  steps: string[]
}

/** Adds the status line and the start hook where they are missing, and keeps everything else. */
export async function planClaudeSettings(tree: WorkTree, script: string, env: NodeJS.ProcessEnv): Promise<ClaudeSetup> {
  const before = readIfPresent(realTarget(tree.root, SETTINGS_PATH))
  const text = nonEmpty((await tree.read(SETTINGS_PATH))?.text.trim()) ?? '{}'
  const refuse = (problem: string): Failure =>
    new Failure(
      'invalid-settings',
      `${code(SETTINGS_PATH)} ${problem}.`,
      'Mend it, then run `init --claude` again. Nothing was written.',
      { path: SETTINGS_PATH },
    )
  const { statusLine, hooks } = readJson(Settings, text, refuse)
  if (!text.startsWith('{')) throw refuse('is not a JSON object')
  // Parsed again, because the validated copy does not keep the order of keys.
  const settings = JSON.parse(text) as Record<string, object | undefined>
  const command = await workingCommand(tree.root, script, env)

  const startHooks = hooks?.SessionStart ?? []
  const hasHook = IS_OUR_HOOK.test(JSON.stringify(startHooks))
  const hook = { hooks: [{ type: 'command', command: `${command} brief --hook session-start`, timeout: 20 }] }
  settings.statusLine ??= { type: 'command', command: `${command} statusline` }
  if (!hasHook) settings.hooks = { ...settings.hooks, SessionStart: [...startHooks, hook] }

  const hasOtherLine = statusLine !== undefined && !/ statusline\b/.test(JSON.stringify(statusLine))
  const steps = [
    ...(hasOtherLine
      ? [
          `Your own status line was kept. To show the marker in it, add the output of ${code(`${command} statusline --marker`)}.`,
        ]
      : []),
    ...(command === 'statefresh'
      ? []
      : [
          `${code(SETTINGS_PATH)} names a path on this machine. Before you share it, put \`statefresh\` on PATH and use that.`,
        ]),
  ]
  if (hasHook && statusLine !== undefined) return { file: { path: SETTINGS_PATH, status: 'kept' }, steps }
  const content = `${JSON.stringify(settings, undefined, /^[ \t]+/m.exec(text)?.[0] ?? 2)}\n`.replaceAll(
    '\n',
    text.includes('\r\n') ? '\r\n' : '\n',
  )
  return {
    file: { path: SETTINGS_PATH, status: before ? 'updated' : 'created', content },
    intent: before
      ? { kind: 'replace', path: SETTINGS_PATH, content, expected: before }
      : { kind: 'create', path: SETTINGS_PATH, content },
    steps,
  }
}

/** The first way of starting statefresh that a shell is seen to run, without the folders that `npx` lends to PATH. */
async function workingCommand(cwd: string, script: string, env: NodeJS.ProcessEnv): Promise<string> {
  const PATH = (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !/node_modules[\\/]\.bin/.test(folder))
    .join(delimiter)
  const word = (path: string): string =>
    process.platform === 'win32' ? `"${path.replaceAll('\\', '/')}"` : shellWord(path)
  for (const command of ['statefresh', `node ${word(script)}`, `${word(process.execPath)} ${word(script)}`]) {
    const ran = await promisify(exec)(`${command} --version`, {
      cwd,
      env: { ...env, PATH },
      timeout: 10_000,
    }).catch(() => undefined)
    if (ran?.stdout.trim() === VERSION) return command
  }
  throw new Failure(
    'not-runnable',
    'No command was found that starts statefresh from a shell.',
    'Put `statefresh` on PATH, then try again.',
  )
}
