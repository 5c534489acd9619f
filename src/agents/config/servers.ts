import { parse, stringify } from 'smol-toml'
import { messageOf } from '../../support/failure'
import { code } from '../../support/words'
import type { Launcher } from '../launcher'
import { unusable, withLines, type ConfigFiles } from './config-files'
import { isObject, withDefault } from './json'

const NAME = 'statefresh'

export function addJsonServer(
  files: ConfigFiles,
  path: string,
  launcher: Launcher,
  flags: string[] = [],
): Promise<void> {
  return files.change(path, (text) => withDefault(path, text, ['mcpServers', NAME], serverFor(launcher, flags)))
}

/** The table is appended, because writing the whole file anew would drop its comments. */
export function addTomlServer(files: ConfigFiles, path: string, launcher: Launcher): Promise<void> {
  return files.change(path, (text) => {
    const servers = serversIn(path, text, 'is not TOML')
    if (isObject(servers) && NAME in servers) return text
    const table = stringify({ mcp_servers: { [NAME]: serverFor(launcher, []) } }).trim()
    const longer = withLines(text, `${text === '' ? '' : '\n'}${table}\n`)
    // Parse it again: if `mcp_servers` was written as an inline table, TOML forbids adding to it.
    serversIn(path, longer, `cannot take a \`[mcp_servers.${NAME}]\` table`)
    return longer
  })
}

function serverFor({ command, args }: Launcher, flags: string[]): Pick<Launcher, 'command' | 'args'> {
  return { command, args: [...args, 'mcp', ...flags] }
}

function serversIn(path: string, text: string, problem: string): unknown {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' }).mcp_servers
  } catch (error) {
    throw unusable(path, `${problem}: ${code(messageOf(error).split('\n', 1).join(''))}`)
  }
}
