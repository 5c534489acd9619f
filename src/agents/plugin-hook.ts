// Claude Code runs the plugin's hooks beside those of its settings. The settings win, as they may carry the project's flags.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Invocation } from '../repository/project/project'
import { WorkTree } from '../repository/project/work-tree'
import { unlessItThrows } from '../support/failure'
import { namedFileText } from '../support/named-file'
import { findProgram } from '../support/programs'
import { ownHook } from './config/hook-entries'
import { PERSONAL_SETTINGS, userSettingsPath } from './config/status-line'
import type { Hook } from './hook-input'
import { claude } from './hosts/claude'

/** Whether Claude Code's settings have this hook of ours, and its program is installed. */
export async function isAnsweredBySettings(hook: Hook, invocation: Invocation): Promise<boolean> {
  const { env } = invocation
  // It reads a project's hooks only from the folder in which it was started.
  const project = env.CLAUDE_PROJECT_DIR ?? invocation.directory
  const tree = new WorkTree(project)
  const settings = [
    await tree.tryReadLocalText(claude.hooks.path),
    await tree.tryReadLocalText(PERSONAL_SETTINGS),
    unlessItThrows(() => namedFileText(userSettingsPath(env))),
  ]
  return settings.some((text = '') => {
    const own = unlessItThrows(() => ownHook(claude.hooks, text.trim(), hook))
    return (
      own !== undefined && isInstalled(wordsOf(own.command.slice(0, own.command.indexOf(' brief')), env), project, env)
    )
  })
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
