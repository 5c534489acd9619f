// The `statefresh` command. It only chooses what to load, because the status line cannot afford the rest.
import { splitLeadingFlags } from './cli/arguments'
import { guardOutput } from './cli/output-guard'

async function main(args: string[]): Promise<void> {
  const { leading, rest } = splitLeadingFlags(args)
  const isStatusline = rest[0] === 'statusline' && !rest.some((arg) => arg === '--help' || arg === '-h')
  guardOutput(isStatusline ? 0 : 2)
  if (isStatusline) return (await import('./cli/statusline-main')).runStatusline([...leading, ...rest.slice(1)])
  return (await import('./cli/program')).runProgram(args, async (session) =>
    (await import('./mcp/server')).serve(session),
  )
}

void main(process.argv.slice(2))
