import { addJsonServer } from '../config/servers'
import { block, groupedEntry, HOOK_SECONDS, nestedContext, neverFailing, type Host } from './host'

const SETTINGS_PATH = '.gemini/settings.json'
const HOOK_MILLISECONDS = HOOK_SECONDS * 1000

export const gemini: Host = {
  agent: 'gemini',
  hooks: {
    path: SETTINGS_PATH,
    events: { 'session-start': 'SessionStart', stop: 'AfterAgent' },
    entry: (commands) => groupedEntry(commands, HOOK_MILLISECONDS),
    commandsFor: neverFailing,
  },
  say: { 'session-start': nestedContext, stop: block },
  // Given no output, it takes standard error for the answer.
  silence: {},
  addServer: (files, launcher) => addJsonServer(files, SETTINGS_PATH, launcher),
  steps: ['In Gemini CLI, trust this folder. Until then it skips the hooks.'],
}
