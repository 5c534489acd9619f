import type { Command } from 'commander'
import { openProject } from '../facts/project'
import { renderCalibration } from '../render/setup'
import { calibrate, DEFAULT_WINDOW_DAYS } from '../setup/calibrate'
import { addCommand, addSettingFlags, positiveNumber } from './flags'
import { invocationOf } from './invocation'
import { printResult } from './output'

export function addCalibrate(program: Command): void {
  const command = addCommand(program, 'calibrate', "Derive limits from this repository's own history, and replay them.")
  addSettingFlags(command, ['path', 'max-commits', 'max-days', 'count', 'scope'])
    .option('--days <n>', 'How far back to look.', positiveNumber, DEFAULT_WINDOW_DAYS)
    .action(async ({ days }: { days: number }) => {
      printResult(command, await calibrate(await openProject(invocationOf(command)), days), renderCalibration)
    })
}
