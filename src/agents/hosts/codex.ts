import { replySchema } from '../../audit/reply'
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
  auditor: {
    command: 'codex',
    args: (schema) => [
      ...['exec', '-s', 'read-only', '--ephemeral', '--disable', 'hooks', '--ignore-rules', '--skip-git-repo-check'],
      ...['-c', 'project_doc_max_bytes=0', '--output-schema', schema, '-'],
    ],
    settings: { name: 'answer-schema.json', content: replySchema },
    variables: ['OPENAI_*', 'CODEX_*', 'AZURE_OPENAI_*'],
    install: 'Install it with `npm install --global @openai/codex`.',
    logIn: 'Run `codex login`, or set `CODEX_API_KEY`.',
  },
  addServer: (files, launcher) => addTomlServer(files, '.codex/config.toml', launcher),
  steps: ['In Codex, trust this project and approve the hooks under `/hooks`. Until then it skips them.'],
}
