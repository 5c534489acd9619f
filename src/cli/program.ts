import { Command } from 'commander'
import { VERSION } from '../support/version'
import { commandIn, splitLeadingFlags } from './arguments'
import { reportFailure } from './failures'

const EXIT_CODES = `
Exit codes:
  0  fresh, absent or done
  1  stale, nonconformant or refused
  2  cannot evaluate, or misuse`

export type AddCommand = (program: Command) => void

export async function runProgram(args: string[], commands: AddCommand[]): Promise<void> {
  const program = new Command('statefresh')
    .description('Stops STATE.md from lying: measures it against git, and checks its shape and its claims.')
    .version(VERSION)
    .addHelpText('after', EXIT_CODES)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
  const { leading, rest } = splitLeadingFlags(args)
  const isAboutProgram = commandIn(rest) === undefined
  for (const addCommand of commands) addCommand(program)

  const named = commandPathIn(program, rest)
  const commandPath = named.length > 0 ? named : ['check']
  try {
    await program.parseAsync(isAboutProgram ? rest : [...commandPath, ...leading, ...rest.slice(named.length)], {
      from: 'user',
    })
  } catch (error) {
    process.exitCode = reportFailure(error, commandPath, args)
  }
}

function commandPathIn(parent: Command, [word, ...rest]: string[]): string[] {
  const command = parent.commands.find((candidate) => candidate.name() === word)
  return command ? [command.name(), ...commandPathIn(command, rest)] : []
}
