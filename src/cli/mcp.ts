import type { Command } from 'commander'
import { addCommand, type CommonFlags } from './flags'
import { invocationOf } from './invocation'

/** Given by the entry point, so that no command imports the server. */
export type Serve = (session: { directory: string; now?: Date }) => Promise<void>

export function addMcp(serve: Serve, program: Command): void {
  const command = addCommand(
    program,
    'mcp',
    'Serve check, brief, map and review status to an MCP client, on standard input and output.',
    [],
  )
  command.action(({ now: fixed }: CommonFlags) => {
    const { directory, now } = invocationOf(command)
    return serve({ directory, now: fixed === undefined ? undefined : now })
  })
}
