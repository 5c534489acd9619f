import { addJsonServer } from '../config/servers'
import { block, groupedEntry, HOOK_SECONDS, nestedContext, neverFailing, type Host } from './host'

export const SERVERS_PATH = '.mcp.json'

export const claude: Host = {
  agent: 'claude',
  hooks: {
    path: '.claude/settings.json',
    events: { 'session-start': 'SessionStart', stop: 'Stop' },
    entry: (commands) => groupedEntry(commands, HOOK_SECONDS),
    commandsFor: neverFailing,
  },
  say: { 'session-start': nestedContext, stop: block },
  addServer: (files, launcher) => addJsonServer(files, SERVERS_PATH, launcher),
  steps: ['Start Claude Code in the root of the repository. In a subfolder it runs none of these hooks.'],
}
