// This only chooses what to load, because the two commands that run most cannot afford the rest.
import { commandIn, splitLeadingFlags } from './cli/arguments'
import { guardOutput } from './cli/output-guard'

async function main(args: string[]): Promise<void> {
  const { leading, rest } = splitLeadingFlags(args)
  const command = commandIn(rest)
  const isStatusline = command === 'statusline' && !rest.some((arg) => arg === '--help' || arg === '-h')

  if (isStatusline) return (await import('./cli/statusline-main')).runStatusline([...leading, ...rest.slice(1)])
  guardOutput()
  if (command !== 'check') {
    return (await import('./cli/commands-main')).runCommands(args, async (session) =>
      (await import('./mcp/server')).serve(session),
    )
  }

  return (await import('./cli/check-main')).runCheck(args)
}

void main(process.argv.slice(2))
