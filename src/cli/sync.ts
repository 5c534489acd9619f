import type { Command } from 'commander'
import { handKeptSections } from '../document/hand-kept'
import { sync } from '../repair/sync'
import { addSettingFlags } from './flags'
import { addWriteCommand, runVerb } from './write-command'

export function addSync(program: Command): void {
  const command = addWriteCommand(
    program,
    'sync [path]',
    "Regenerate what machines know: Last Shipped from git, GSD's counters from the disk.",
  )
  addSettingFlags(command, ['max-shipped', 'scope', 'base']).action(() =>
    runVerb(command, 'statefresh/sync/1', sync, handKeptSections),
  )
}
