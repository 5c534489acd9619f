import type { Command } from 'commander'
import { renderInit } from '../render/setup'
import { init } from '../setup/init'
import { addCommand, addSettingFlags, invocationOf, printResult } from './session'

export function addInit(program: Command): void {
  const command = addCommand(
    program,
    'init',
    'Write a config file, a workflow and, if there is none, a state file. Overwrites nothing.',
  )
  addSettingFlags(command, ['path'])
    .option('--action-ref <ref>', "The workflow's `uses:` target, such as `acme/statefresh@v1`.")
    .option('--dry-run', 'Show what would be written, and write nothing.', false)
    .action(async (request: Parameters<typeof init>[1]) => {
      printResult(command, await init(invocationOf(command), request), renderInit)
    })
}
