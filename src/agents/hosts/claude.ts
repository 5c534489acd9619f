import { ANSWER_SCHEMA } from '../answer-schema'
import { addJsonServer } from '../config/servers'
import { block, groupedEntry, HOOK_SECONDS, nestedContext, type Host } from './host'

export const claude: Host = {
  agent: 'claude',
  hooks: {
    path: '.claude/settings.json',
    events: { 'session-start': 'SessionStart', stop: 'Stop' },
    entry: (command) => groupedEntry(command, HOOK_SECONDS),
  },
  say: { 'session-start': nestedContext, stop: block },
  auditor: {
    command: 'claude',
    args: () => [
      ...['-p', '--tools', 'Read,Grep,Glob', '--permission-mode', 'dontAsk', '--strict-mcp-config'],
      ...['--settings', '{"disableAllHooks":true}', '--no-session-persistence', '--json-schema', ANSWER_SCHEMA],
    ],
    install: 'Install it with `npm install --global @anthropic-ai/claude-code`.',
    logIn: 'Start `claude` and log in, or set `ANTHROPIC_API_KEY`.',
  },
  addServer: (files, launcher) => addJsonServer(files, '.mcp.json', launcher),
  steps({ tree }) {
    const own = ['CLAUDE.md', '.claude/CLAUDE.md'].find((path) => tree.has(path)) ?? 'CLAUDE.md'
    return [
      `Put the paragraph below in \`${own}\`, or in a file that it imports. Claude Code may not read \`AGENTS.md\` otherwise.`,
    ]
  },
}
