import { homedir } from 'node:os'
import { join } from 'node:path'
import { ignoredAmong } from '../../repository/git/files'
import type { Project } from '../../repository/project/project'
import { namedFileText } from '../../support/named-file'
import { code } from '../../support/words'
import { claude } from '../hosts/claude'
import type { Launcher } from '../launcher'
import { withLines, type ConfigFiles } from './config-files'
import { valueAt, withDefault } from './json'

export const PERSONAL_SETTINGS = '.claude/settings.local.json'
const KEYS = ['statusLine']

/**
 * Gives Claude Code our status line where the user has none, and returns the steps that are left.
 * It goes in the personal file, since one in the shared file would replace that of everyone who clones the project.
 */
export async function addStatusLine(
  files: ConfigFiles,
  { tree, repository: { git } }: Project,
  { line }: Launcher,
  env: NodeJS.ProcessEnv,
): Promise<string[]> {
  const inProject = async (path: string): Promise<unknown> =>
    valueAt(path, (await tree.readLocal(path))?.text ?? '', KEYS)
  const [personal, shared, own] = [
    await inProject(PERSONAL_SETTINGS),
    await inProject(claude.hooks.path),
    usersLine(env),
  ]
  const advice = `To show the marker in it, add the output of ${code(`${line} statusline --marker`)}.`
  const shown = personal ?? shared ?? own
  if (shown !== undefined && !isOurs(shown)) return [`Your own status line was kept. ${advice}`]
  if (isOurs(shared)) {
    return [
      `The \`statusLine\` in ${code(claude.hooks.path)} replaces each user's own. Move it to ${code(PERSONAL_SETTINGS)}.`,
    ]
  }
  if (shown !== undefined) return []
  if (tree.tracked.has(PERSONAL_SETTINGS)) {
    return [`No status line was added: ${code(PERSONAL_SETTINGS)} is in git, so it would replace each user's own.`]
  }

  const statusLine = { type: 'command', command: `${line} statusline` }
  await files.change(PERSONAL_SETTINGS, (text) => withDefault(PERSONAL_SETTINGS, text, KEYS, statusLine))
  if ((await ignoredAmong(git, [tree.realPathOf(PERSONAL_SETTINGS)])).size === 0) {
    await files.change('.claude/.gitignore', (text) => withLines(text, '/settings.local.json\n'))
  }
  return []
}

/** Claude Code's settings for all of the user's projects. */
export function userSettingsPath(env: NodeJS.ProcessEnv): string {
  return join(env.CLAUDE_CONFIG_DIR ?? join(env.HOME ?? homedir(), '.claude'), 'settings.json')
}

function usersLine(env: NodeJS.ProcessEnv): unknown {
  const path = userSettingsPath(env)
  return valueAt(path, namedFileText(path)?.trim() ?? '', KEYS)
}

function isOurs(statusLine: unknown): boolean {
  return /(?:statefresh|cli\.js)\S* statusline\b/.test(JSON.stringify(statusLine ?? ''))
}
