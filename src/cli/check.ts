import type { Command } from 'commander'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { check, type CheckOutcome } from '../check/check'
import { renderSarif } from '../render/sarif'
import { renderText } from '../render/text'
import { RULES } from '../rules'
import { SETTING_NAMES } from '../settings/schema'
import { addCommand, addSettingFlags, type CommonFlags } from './flags'
import { invocationOf } from './invocation'
import { mistypedCommand } from './mistyped-command'
import { print, printResult } from './output'

export function addCheck(program: Command): void {
  const formats = ['text', 'json', 'markdown', 'sarif']
  const command = addCommand(
    program,
    'check [path...]',
    'Judge state files against git (the default command).',
    formats,
  )
  addSettingFlags(command, SETTING_NAMES).action(async ([first]: string[]) => {
    const invocation = invocationOf(command)
    const slip = first !== undefined && !existsSync(resolve(invocation.directory, first)) && mistypedCommand(first)
    if (slip) throw slip
    const outcome = await check(invocation)
    await printOutcome(command, outcome)
    process.exitCode = outcome.exitCode
  })
}

async function printOutcome(command: Command, outcome: CheckOutcome): Promise<void> {
  const { report } = outcome
  const { format } = command.opts<CommonFlags>()
  if (format === 'markdown') {
    const [{ renderSummary }, { readBackground }] = await Promise.all([
      import('../render/summary'),
      import('../check/background'),
    ])
    print(renderSummary(report, { background: await readBackground(outcome) }))
  } else if (format === 'sarif') print(renderSarif(report, RULES))
  else printResult(command, report, renderText)
}
