import { addJsonServer } from '../config/servers'
import type { HookInput } from '../hook-input'
import { block, HOOK_SECONDS, nestedContext, neverFailing, type Host } from './host'

export const copilot: Host = {
  agent: 'copilot',
  hooks: {
    path: '.github/hooks/statefresh.json',
    version: 1,
    events: { 'session-start': 'sessionStart', stop: 'agentStop' },
    entry: (commands) => ({ type: 'command', ...commands, timeoutSec: HOOK_SECONDS }),
    commandsFor: neverFailing,
  },
  say: {
    'session-start': (additionalContext, input) => ({
      additionalContext,
      ...(isVsCode(input) && nestedContext(additionalContext)),
    }),
    stop: (text, input) => ({
      ...block(text),
      ...(isVsCode(input) && { hookSpecificOutput: { hookEventName: 'Stop', ...block(text) } }),
    }),
  },
  // To a hook under one of Claude Code's event names it sends snake case, with a timestamp that Claude Code lacks.
  sent: ({ keys }) => keys.includes('sessionId') || keys.includes('timestamp'),
  // Shared with Claude Code, so that setting up both lists the server once.
  addServer: (files, launcher) => addJsonServer(files, '.mcp.json', launcher),
  steps: [
    "Copilot's cloud agent needs `statefresh` installed in its environment, and takes MCP servers only from the repository's settings on GitHub.",
  ],
}

/** VS Code names the event and a transcript, and reads only what is inside `hookSpecificOutput`. The CLI reads only what is outside it. */
function isVsCode({ keys }: HookInput): boolean {
  return (
    keys.includes('hookEventName') ||
    (keys.includes('hook_event_name') && (keys.includes('transcript_path') || keys.includes('sessionId')))
  )
}
