import { addTomlServer } from '../config/servers'
import { block, groupedEntry, HOOK_SECONDS, nestedContext, neverFailing, type Host } from './host'

// Codex rejects any key that it does not know, in a hook's output and at the top of hooks.json.
export const codex: Host = {
  agent: 'codex',
  hooks: {
    path: '.codex/hooks.json',
    events: { 'session-start': 'SessionStart', stop: 'Stop' },
    entry: (commands) => groupedEntry(commands, HOOK_SECONDS),
    // On Windows its shell may be cmd.exe, to which a semicolon means nothing, or PowerShell.
    commandsFor: (command) => ({ ...neverFailing(command), commandWindows: `cmd /d /c "${command} || exit 0"` }),
  },
  say: { 'session-start': nestedContext, stop: block },
  addServer: (files, launcher) => addTomlServer(files, '.codex/config.toml', launcher),
  steps: ['In Codex, trust this project and approve the hooks under `/hooks`. Until then it skips them.'],
}
