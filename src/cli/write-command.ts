import type { Command } from 'commander'
import type { Document } from '../document/document'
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

export async function runVerb(
  command: Command,
  schema: WriteResult['schema'],
  verb: Verb,
  leftToReview?: (written: Document) => string[],
): Promise<void> {
  const project = await openProject(invocationOf(command))
  const { after, ...result } = await repair(project, verb, command.opts<RepairOptions>())
  printResult(command, { schema, ...result, needs_review: leftToReview?.(after.document) }, renderWrite)
}
