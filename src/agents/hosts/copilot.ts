import { addJsonServer } from '../config/servers'
import { block, HOOK_SECONDS, type Host } from './host'

export const copilot: Host = {
  agent: 'copilot',
  hooks: {
    path: '.github/hooks/statefresh.json',
    version: 1,
    events: { 'session-start': 'sessionStart', stop: 'agentStop' },
    entry: (command) => ({ type: 'command', command, timeoutSec: HOOK_SECONDS }),
  },
  say: { 'session-start': (additionalContext) => ({ additionalContext }), stop: block },
  // To a hook under one of Claude Code's event names it sends snake case, with a timestamp that Claude Code lacks.
  // Gemini CLI sends one too, but always with a transcript.
  sent: ({ keys }) => keys.includes('sessionId') || (keys.includes('timestamp') && !keys.includes('transcript_path')),
  // Shared with Claude Code, so that setting up both lists the server once.
  addServer: (files, launcher) => addJsonServer(files, '.mcp.json', launcher),
  steps: () => [
    "Copilot's cloud agent needs `statefresh` installed in its environment, and takes MCP servers only from the repository's settings on GitHub.",
  ],
}
