import { parse } from 'jsonc-parser'
import { addJsonServer } from '../config/servers'
import { GOOGLE_CLOUD } from '../variables'
import { block, groupedEntry, HOOK_SECONDS, nestedContext, neverFailing, type Host } from './host'

const SETTINGS_PATH = '.gemini/settings.json'
const HOOK_MILLISECONDS = HOOK_SECONDS * 1000

// Its plan mode can still write.
const READ_ONLY_POLICY = `[[rule]]
toolName = "*"
decision = "deny"
priority = 900

[[rule]]
toolName = ["read_file", "list_directory", "grep_search", "glob"]
decision = "allow"
priority = 999
`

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
  auditor: {
    command: 'gemini',
    args: (policy) => ['--skip-trust', '--policy', policy, '-o', 'json'],
    settings: { name: 'policy.toml', content: () => READ_ONLY_POLICY },
    variables: ['GEMINI_*', ...GOOGLE_CLOUD],
    unwrap: responseIn,
    install: 'Install it with `npm install --global @google/gemini-cli`.',
    logIn: 'Start `gemini` and log in, or set `GEMINI_API_KEY`.',
  },
  addServer: (files, launcher) => addJsonServer(files, SETTINGS_PATH, launcher),
  steps: ['In Gemini CLI, trust this folder. Until then it skips the hooks.'],
}

function responseIn(output: string): string {
  const { response } = {
    ...(parse(output.slice(Math.max(0, output.search(/^\{/m)))) as { response?: unknown } | undefined),
  }
  return typeof response === 'string' ? response : output
}
