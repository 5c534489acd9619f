// Claude Code runs the plugin's hooks and server beside those of its settings. The settings win, as they may carry the project's flags.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Invocation } from '../repository/project/project'
import { WorkTree } from '../repository/project/work-tree'
import { unlessItThrows } from '../support/failure'
import { namedFileText } from '../support/named-file'
import { findProgram } from '../support/programs'
import { ownHook } from './config/hook-entries'
import { isObject, valueAt } from './config/json'
import { SERVER_KEYS, SERVER_NAME } from './config/servers'
import { PERSONAL_SETTINGS, userSettingsPath } from './config/status-line'
import type { Hook } from './hook-input'
import { claude, SERVERS_PATH } from './hosts/claude'

/** Whether Claude Code's settings have this hook of ours, and its program is installed. */
export async function isAnsweredBySettings(hook: Hook, invocation: Invocation): Promise<boolean> {
  const [{ env }, project] = [invocation, projectOf(invocation)]
  return (await settingsTexts(invocation)).some((text) => {
    const own = unlessItThrows(() => ownHook(claude.hooks, text, hook))
    return (
      own !== undefined && isInstalled(wordsOf(own.command.slice(0, own.command.indexOf(' brief')), env), project, env)
    )
  })
}

/** Whether the project has our server, its program is installed, and the user has not turned it down. */
export async function isServedBySettings(invocation: Invocation): Promise<boolean> {
  const project = projectOf(invocation)
  const servers = (await new WorkTree(project).tryReadLocalText(SERVERS_PATH)) ?? ''
  const server = unlessItThrows(() => valueAt(SERVERS_PATH, servers, SERVER_KEYS))
  if (!isObject(server) || !Array.isArray(server.args)) return false
  const words = [server.command, ...(server.args as unknown[])].map(String)
  const isDeclined = (await settingsTexts(invocation)).some((text) =>
    [unlessItThrows(() => valueAt(PERSONAL_SETTINGS, text, ['disabledMcpjsonServers']))].flat().includes(SERVER_NAME),
  )
  // An entry from an earlier release lacks the tool that the plugin's skill needs.
  const canRecord = words.some((word) => word.startsWith('--allow-'))
  return canRecord && !isDeclined && isInstalled(words.slice(0, words.indexOf('mcp')), project, invocation.env)
}

/** Claude Code reads a project's settings only from the folder in which it was started. */
function projectOf({ env, directory }: Invocation): string {
  return env.CLAUDE_PROJECT_DIR ?? directory
}

async function settingsTexts(invocation: Invocation): Promise<string[]> {
  const tree = new WorkTree(projectOf(invocation))
  return [
    await tree.tryReadLocalText(claude.hooks.path),
    await tree.tryReadLocalText(PERSONAL_SETTINGS),
    unlessItThrows(() => namedFileText(userSettingsPath(invocation.env))),
  ].map((text = '') => text.trim())
}

/** The words are a program, or a runner such as `node` or `npx` and a program. Nothing is run: the repository wrote them. */
function isInstalled(words: string[], project: string, env: NodeJS.ProcessEnv): boolean {
  const [first = '', ...rest] = words
  const exists = (word: string): boolean =>
    word.includes('/') ? existsSync(resolve(project, word)) : findProgram(word, env) !== undefined
  const program = rest.at(-1)
  return exists(first) && (program === undefined || exists(program) || exists(`node_modules/.bin/${program}`))
}

/** As a shell splits the line, with its variables filled in. */
function wordsOf(line: string, env: NodeJS.ProcessEnv): string[] {
  return (line.match(/(?:'[^']*'|"[^"]*"|\\.|\S)+/g) ?? []).map((word) =>
    word
      .replace(/^~(?=\/)/, '$HOME')
      .replace(/'([^']*)'|\\(.)|\$\{?(\w+)\}?|"/g, (_, quoted?: string, escaped?: string, name?: string) =>
        name === undefined ? (quoted ?? escaped ?? '') : (env[name] ?? ''),
      ),
  )
}
