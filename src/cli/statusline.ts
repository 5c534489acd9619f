import type { Command } from 'commander'
import { addCommand } from './flags'
import { STATUSLINE_FLAGS } from './statusline-flags'

/** Only for `--help`: the command itself runs without this parser, from `statusline-main.ts`. */
export function addStatusline(program: Command): void {
  const command = addCommand(
    program,
    'statusline',
    'Print a status line for Claude Code, with a marker when the state file is behind.',
    [],
  )
  for (const [name, { type, description }] of Object.entries(STATUSLINE_FLAGS)) {
    command.option(`--${name}${type === 'string' ? ' <n>' : ''}`, description)
  }
}
