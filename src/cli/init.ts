import type { Command } from 'commander'
import { realpathSync } from 'node:fs'
import { renderInit } from '../render/setup'
import { init, type InitRequest } from '../setup/init'
import { addCommand, addSettingFlags } from './flags'
import { invocationOf } from './invocation'
import { printResult } from './output'

export function addInit(program: Command): void {
  const command = addCommand(
    program,
    'init',
    'Write a config file, a workflow and, if there is none, a state file. Overwrites nothing.',
  )
  addSettingFlags(command, ['path'])
    .option('--action-ref <ref>', "The workflow's `uses:` target, such as `acme/statefresh@v1`.")
    .option('--claude', 'Also add the status line and the start hook to .claude/settings.json.')
    .option('--dry-run', 'Show what would be written, and write nothing.', false)
    .action(async ({ claude, ...flags }: InitRequest & { claude?: boolean }) => {
      const request = { ...flags, claudeScript: claude ? realpathSync(process.argv[1] ?? '') : undefined }
      printResult(command, await init(invocationOf(command), request), renderInit)
    })
}
