import type { Command } from 'commander'
import { touch } from '../repair/edit'
import { addWriteCommand, runVerb } from './write-command'

export function addTouch(program: Command): void {
  const command = addWriteCommand(
    program,
    'touch [path]',
    'Say "I read it and it still holds": set the date, and the stamp.',
  )
  command
    .option('--stamp', 'Add a `state_head` stamp to a file that has none.')
    .action(() => runVerb(command, 'statefresh/touch/1', touch))
}
