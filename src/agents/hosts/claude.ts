import { replySchema } from '../../audit/reply'
import { addJsonServer } from '../config/servers'
import { GOOGLE_CLOUD } from '../variables'
import { block, groupedEntry, HOOK_SECONDS, nestedContext, neverFailing, type Host } from './host'

export const claude: Host = {
  agent: 'claude',
  hooks: {
    path: '.claude/settings.json',
    events: { 'session-start': 'SessionStart', stop: 'Stop' },
    entry: (commands) => groupedEntry(commands, HOOK_SECONDS),
    commandsFor: neverFailing,
  },
  say: { 'session-start': nestedContext, stop: block },
  auditor: {
    command: 'claude',
    args: () => [
      ...['-p', '--tools', 'Read,Grep,Glob', '--permission-mode', 'dontAsk', '--strict-mcp-config'],
      ...['--setting-sources', 'user', '--settings', '{"disableAllHooks":true}'],
      ...['--no-session-persistence', '--json-schema', replySchema()],
    ],
    variables: [
      ...['ANTHROPIC_*', 'CLAUDE_*', 'API_TIMEOUT_MS', 'MAX_THINKING_TOKENS', 'DISABLE_*'],
      ...['AWS_*', 'AZURE_*', ...GOOGLE_CLOUD, 'CLOUD_ML_REGION', 'VERTEX_REGION_*'],
    ],
    // npm 12 skips install scripts unless they are allowed, which leaves `claude` a stub.
    install:
      'Install it with `npm install --global --allow-scripts=@anthropic-ai/claude-code @anthropic-ai/claude-code`.',
    logIn: 'Start `claude` and log in, or set `ANTHROPIC_API_KEY`.',
  },
  addServer: (files, launcher) => addJsonServer(files, '.mcp.json', launcher),
  steps: ['Start Claude Code in the root of the repository. In a subfolder it runs none of these hooks.'],
}
