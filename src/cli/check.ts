import type { Command } from 'commander'
import { check } from '../check/check'
import { renderText } from '../render/text'
import type { Report } from '../report/report'
import { SETTING_NAMES } from '../settings/schema'
import { addCommand, addSettingFlags, invocationOf, print, printResult, type CommonFlags } from './session'

export function addCheck(program: Command): void {
  const formats = ['text', 'json', 'markdown']
  const command = addCommand(
    program,
    'check [path...]',
    'Judge state files against git (the default command).',
    formats,
  )
  addSettingFlags(command, SETTING_NAMES).action(async (paths: string[]) => {
    const invocation = invocationOf(command)
    if (paths.length > 0) invocation.given.path = [...paths, ...(invocation.given.path ?? [])]
    const { report, exitCode } = await check(invocation)
    await printReport(command, report)
    process.exitCode = exitCode
  })
}

async function printReport(command: Command, report: Report): Promise<void> {
  const { format } = command.opts<CommonFlags>()
  if (format === 'markdown') print((await import('../render/summary')).renderSummary(report))
  else printResult(command, report, renderText)
}
