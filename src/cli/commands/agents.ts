import { Option } from 'commander'
import { HOOKS, readHookInput, type Hook } from '../../agents/hook-input'
import { answerHook } from '../../agents/hooks'
import { AGENTS, type Agent } from '../../agents/hosts/host'
import type { Permissions } from '../../agents/mcp/server'
import { isAnsweredBySettings, isServedBySettings } from '../../agents/plugin'
import { brief } from '../../explain/brief'
import type { Invocation } from '../../repository/project/project'
import { inertJson } from '../../render/escape'
import { EXIT } from '../../report/verdict'
import { defineCommand } from '../command'
import { print } from '../terminal'
import { STATUSLINE_FLAGS } from './statusline'

export const briefCommand = defineCommand<{ hook?: Hook; agent?: Agent; plugin?: boolean }>({
  usage: 'brief [path...]',
  description: 'Summarise how far behind the state file is, and which lines are false.',
  settings: ['path', 'detect', 'include', 'exclude', 'profile', 'max-commits', 'max-days', 'count', 'scope', 'base'],
  options: [
    new Option('--hook <event>', "Run as an agent's hook for this event, and always exit 0.").choices(HOOKS),
    new Option(
      '--agent <name>',
      'The agent that runs the hook. Without `--hook`, the event is `session-start`. Default: claude.',
    ).choices(AGENTS),
    new Option('--plugin', "Used by the plugin: print nothing if Claude Code's settings already have this hook."),
  ],
  async run({ invocation, flags: { hook, agent, plugin }, terminal, show }) {
    if (hook ?? agent) {
      const input = await readHookInput(terminal.stdin)
      const event = hook ?? 'session-start'
      if (plugin && (await isAnsweredBySettings(event, invocation))) return EXIT.ok
      const answer = await answerHook(event, agent ?? 'claude', invocation, input)
      if (answer) print(terminal, inertJson(answer, 0))
      return EXIT.ok
    }
    const outcome = await brief(invocation)
    show(outcome.brief, ({ text }) => text)
    return outcome.exitCode
  },
})

export const mcpCommand = defineCommand<Permissions & { plugin?: boolean }>({
  usage: 'mcp',
  description: 'Serve check, brief, explain, map and review status to an MCP client, on standard input and output.',
  formats: [],
  options: [
    new Option('--allow-audit', 'Also offer `audit_record`, which writes only the audit record.').default(false),
    new Option('--allow-write', 'Also offer every tool that writes.').default(false),
    new Option('--plugin', "Used by the plugin: offer nothing if the project's `.mcp.json` already has this server."),
  ],
  async run({ invocation, flags, terminal }) {
    const invoke = (): Invocation => (flags.now === undefined ? { ...invocation, now: new Date() } : invocation)
    const { serve, serveNothing } = await import('../../agents/mcp/server')
    if (flags.plugin && (await isServedBySettings(invocation))) await serveNothing(terminal.stdin, terminal.stdout)
    else await serve(invoke, terminal.stdin, terminal.stdout, flags)
  },
})

/** Only for `--help`: the command itself runs without this parser. */
export const statuslineHelp = defineCommand({
  usage: 'statusline',
  description: 'Print a status line for Claude Code, with a marker when the state file is behind.',
  formats: [],
  options: Object.entries(STATUSLINE_FLAGS).map(
    ([name, { type, description }]) => new Option(`--${name}${type === 'string' ? ' <n>' : ''}`, description),
  ),
  run: () => Promise.resolve(),
})
