import { parse, stringify } from 'smol-toml'
import { messageOf, unlessItThrows } from '../../support/failure'
import { code } from '../../support/words'
import type { Launcher } from '../launcher'
import { unusable, withLines, type ConfigFiles } from './config-files'
import { isObject, valueAt, withDefault } from './json'

export const SERVER_NAME = 'statefresh'
export const SERVER_KEYS = ['mcpServers', SERVER_NAME]
const ALLOW_AUDIT = '--allow-audit'

export function addJsonServer(
  files: ConfigFiles,
  path: string,
  launcher: Launcher,
  flags: string[] = [],
): Promise<void> {
  return files.change(path, (text) =>
    upgraded(withDefault(path, text, SERVER_KEYS, serverFor(launcher, flags)), (each) =>
      valueAt(path, each, SERVER_KEYS),
    ),
  )
}

/** The table is appended, because writing the whole file anew would drop its comments. */
export function addTomlServer(files: ConfigFiles, path: string, launcher: Launcher): Promise<void> {
  return files.change(path, (text) => {
    const serverIn = (each: string): unknown => [serversIn(path, each, 'is not TOML')].find(isObject)?.[SERVER_NAME]
    if (serverIn(text) !== undefined) return upgraded(text, serverIn)
    const table = stringify({ mcp_servers: { [SERVER_NAME]: serverFor(launcher) } }).trim()
    const longer = withLines(text, `${text === '' ? '' : '\n'}${table}\n`)
    // Parse it again: if `mcp_servers` was written as an inline table, TOML forbids adding to it.
    serversIn(path, longer, `cannot take a \`[mcp_servers.${SERVER_NAME}]\` table`)
    return longer
  })
}

export function serverFor({ command, args }: Launcher, flags: string[] = []): Pick<Launcher, 'command' | 'args'> {
  return { command, args: [...args, 'mcp', ALLOW_AUDIT, ...flags] }
}

/** Adds the flag to an entry of an earlier release, and changes no other byte. `serverIn` reads the entry from a text. */
function upgraded(text: string, serverIn: (text: string) => unknown): string {
  if (!lacksFlag(serverIn(text))) return text
  // The word may also stand in a comment, or in another server's entry.
  const candidates = [...text.matchAll(/(["'])mcp\1/g)].map(({ index, 0: word }) => {
    const end = index + word.length
    return `${text.slice(0, end)}, "${ALLOW_AUDIT}"${text.slice(end)}`
  })
  return (
    candidates.find((each) => JSON.stringify(unlessItThrows(() => serverIn(each)) ?? '').includes(ALLOW_AUDIT)) ?? text
  )
}

/** An entry that starts statefresh in another way than `init` does is the user's own, and may pin an older release. */
function lacksFlag(server: unknown): boolean {
  if (!isObject(server) || !Array.isArray(server.args)) return false
  const words = [server.command, ...(server.args as unknown[])].map(String)
  const isStartedByUs =
    words[0] === SERVER_NAME || (/\bnode(?:\.exe)?$/.test(words[0] ?? '') && /\bcli\.js$/.test(words[1] ?? ''))
  return isStartedByUs && !words.some((word) => word.startsWith('--allow-'))
}

function serversIn(path: string, text: string, problem: string): unknown {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' }).mcp_servers
  } catch (error) {
    throw unusable(path, `${problem}: ${code(messageOf(error).split('\n', 1).join(''))}`)
  }
}
