import { splitLeadingFlags } from './arguments'
import type { Terminal } from './terminal'

/** Runs one command line. The status line runs after every message of an agent, so it is loaded without the rest. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  const { leading, rest } = splitLeadingFlags(args)
  if (rest[0] !== 'statusline' || rest.some((arg) => arg === '--help' || arg === '-h')) {
    return (await import('./program')).runProgram(args, terminal)
  }
  await (await import('./commands/statusline')).runStatusline([...leading, ...rest.slice(1)], terminal)
  // With any other exit code, Claude Code shows an empty status line.
  return 0
}
