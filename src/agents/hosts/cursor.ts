import { addJsonServer } from '../config/servers'
import { HOOK_SECONDS, neverFailing, type Host } from './host'

export const cursor: Host = {
  agent: 'cursor',
  hooks: {
    path: '.cursor/hooks.json',
    version: 1,
    events: { 'session-start': 'sessionStart', stop: 'stop' },
    entry: (commands) => ({ ...commands, timeout: HOOK_SECONDS }),
    commandsFor: neverFailing,
  },
  say: {
    'session-start': (text) => ({ additional_context: text }),
    stop: (text) => ({ followup_message: text }),
  },
  sent: ({ keys }) => keys.includes('conversation_id') || keys.includes('workspace_roots'),
  // An editor need not start its servers in the workspace.
  addServer: (files, launcher) => addJsonServer(files, '.cursor/mcp.json', launcher, ['-C', '${workspaceFolder}']),
  steps: ['In Cursor, trust this workspace. Until then it skips the hooks.'],
}
