import { Option, type Command } from 'commander'
import { brief } from '../check/brief'
import { narrateBrief } from '../render/brief'
import { addCommand, addSettingFlags } from './flags'
import { HOOKS, runHook, type Hook } from './hooks'
import { invocationOf } from './invocation'
import { printResult } from './output'

export function addBrief(program: Command): void {
  const command = addCommand(
    program,
    'brief [path...]',
    'Print a short catch-up for someone about to read the state file.',
  )
  addSettingFlags(command, ['path', 'profile', 'max-commits', 'max-days', 'count', 'scope', 'base'])
    .addOption(new Option('--hook <event>', "Speak Claude Code's hook protocol, and always exit 0.").choices(HOOKS))
    .action(async (_, { hook }: { hook?: Hook }) => {
      if (hook) return runHook(hook, invocationOf(command))
      const outcome = await brief(invocationOf(command), narrateBrief)
      printResult(command, outcome.brief, ({ text }) => text)
      process.exitCode = outcome.exitCode
    })
}
