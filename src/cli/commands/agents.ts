import { Option } from 'commander'
import { readHookInput } from '../../agents/hook-input'
import { answerHook, HOOKS, type Hook } from '../../agents/hooks'
import { brief } from '../../check/brief'
import type { Invocation } from '../../project/project'
import { inertJson } from '../../render/escape'
import { EXIT } from '../../report/verdict'
import { defineCommand } from '../command'
import { print } from '../terminal'
import { STATUSLINE_FLAGS } from './statusline'

export const briefCommand = defineCommand<{ hook?: Hook }>({
  usage: 'brief [path...]',
  description: 'Print a short catch-up for someone about to read the state file.',
  settings: ['path', 'detect', 'profile', 'max-commits', 'max-days', 'count', 'scope', 'base'],
  options: [new Option('--hook <event>', "Speak Claude Code's hook protocol, and always exit 0.").choices(HOOKS)],
  async run({ invocation, flags: { hook }, terminal, show }) {
    if (hook) {
      const answer = await answerHook(hook, invocation, await readHookInput(terminal.stdin))
      if (answer) print(terminal, inertJson(answer, 0))
      return EXIT.ok
    }
    const outcome = await brief(invocation)
    show(outcome.brief, ({ text }) => text)
    return outcome.exitCode
  },
})

export const mcpCommand = defineCommand({
  usage: 'mcp',
  description: 'Serve check, brief, map and review status to an MCP client, on standard input and output.',
  formats: [],
  async run({ invocation, flags, terminal }) {
    const invoke = (): Invocation => (flags.now === undefined ? { ...invocation, now: new Date() } : invocation)
    await (await import('../../agents/mcp/server')).serve(invoke, terminal.stdin, terminal.stdout)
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
