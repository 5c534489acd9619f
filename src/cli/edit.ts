import type { Command } from 'commander'
import { addItem, removeItem, setField } from '../repair/edit'
import { advance, moveToPhase } from '../repair/gsd'
import { ship } from '../repair/ship'
import { readIntent } from '../write/read-intent'
import { addSettingFlags } from './flags'
import { readInput } from './input'
import { addWriteCommand, runVerb } from './write-command'

export function addEdit(program: Command): void {
  const edit = program.command('edit').description('Change one thing in the state file, and verify it on disk.')

  addWriteCommand(edit, 'set <field> <value>', 'Set a field wherever it lives, front matter and body together.')
    .option('--section <name>', 'The section to look in, and to insert a missing field in.')
    .action((name: string, value: string, { section }: { section?: string }, command: Command) =>
      runVerb(command, 'statefresh/edit-set/1', setField(name, value, section)),
    )

  addWriteCommand(edit, 'add <section> <text>', 'Add one list item, last.').action(
    (section: string, text: string, _, command: Command) =>
      runVerb(command, 'statefresh/edit-add/1', addItem(section, text)),
  )

  addWriteCommand(edit, 'remove <section> <text>', 'Remove the one list item that matches.').action(
    (section: string, text: string, _, command: Command) =>
      runVerb(command, 'statefresh/edit-remove/1', removeItem(section, text)),
  )

  addSettingFlags(addWriteCommand(edit, 'ship <what>', 'Add one Last Shipped entry, and archive the surplus.'), [
    'max-shipped',
  ])
    .option('--where <ref>', 'A pull request, commit or release.')
    .action((what: string, { where }: { where?: string }, command: Command) =>
      runVerb(command, 'statefresh/edit-ship/1', ship(what, where)),
    )

  addWriteCommand(edit, 'phase <id>', 'Move a GSD file to a phase.')
    .option('--name <name>', "The phase's name. Default: the roadmap's.")
    .action((id: string, { name }: { name?: string }, command: Command) =>
      runVerb(command, 'statefresh/edit-phase/1', moveToPhase(id, name)),
    )

  addWriteCommand(edit, 'advance', "Set a GSD file's plan position from the plans on disk.").action(
    (_, command: Command) => runVerb(command, 'statefresh/edit-advance/1', advance),
  )

  addWriteCommand(edit, 'apply <file>', 'Apply an intent given as JSON; `-` reads standard input.').action(
    async (file: string, _, command: Command) => {
      const intent = readIntent(await readInput(command, file))
      await runVerb(command, 'statefresh/edit-apply/1', () => intent)
    },
  )
}
