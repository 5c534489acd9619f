import type { Command } from 'commander'
import { handKeptSections } from '../document/hand-kept'
import { openProject } from '../facts/project'
import { renderWrite } from '../render/write'
import { repair, type RepairOptions, type Verb } from '../repair/repair'
import type { WriteResult } from '../report/write-result'
import { addCommand, addSettingFlags } from './flags'
import { invocationOf } from './invocation'
import { printResult } from './output'

export function addWriteCommand(parent: Command, usage: string, description: string): Command {
  return addSettingFlags(addCommand(parent, usage, description), ['profile'])
    .option('--path <file>', 'The state file. Default: the only one that `check` finds.')
    .option('--dry-run', 'Show the diff, and write nothing.', false)
}

export async function runVerb(command: Command, schema: WriteResult['schema'], verb: Verb): Promise<void> {
  const { after, ...result } = await repair(
    await openProject(invocationOf(command)),
    verb,
    command.opts<RepairOptions>(),
  )
  const needs_review = schema === 'statefresh/sync/1' ? handKeptSections(after.document) : undefined
  printResult(command, { schema, ...result, needs_review }, renderWrite)
}
