import { Command } from 'commander'
import { VERSION } from '../support/version'
import { splitLeadingFlags } from './arguments'

import { reportFailure } from './failures'
import type { Serve } from './mcp'

const EXIT_CODES = `
Exit codes:
  0  fresh, absent or done
  1  stale, nonconformant or refused
  2  cannot evaluate, or misuse`

type AddCommand = (program: Command, serve: Serve) => void

/** In the order of `--help`. A run loads only the command that it names. */
const COMMANDS: Record<string, () => Promise<AddCommand>> = {
  check: async () => (await import('./check')).addCheck,
  init: async () => (await import('./init')).addInit,
  calibrate: async () => (await import('./calibrate')).addCalibrate,
  touch: async () => (await import('./touch')).addTouch,
  sync: async () => (await import('./sync')).addSync,
  edit: async () => (await import('./edit')).addEdit,
  brief: async () => (await import('./brief')).addBrief,
  statusline: async () => (await import('./statusline')).addStatusline,
  mcp: async () => (await import('./mcp')).addMcp,
  map: async () => (await import('./map')).addMap,
  review: async () => (await import('./review')).addReview,
}

export async function runProgram(args: string[], serve: Serve): Promise<void> {
  const program = new Command('statefresh')
    .description('Stops STATE.md from lying: measures it against git, and checks its shape and its claims.')
    .version(VERSION)
    .addHelpText('after', EXIT_CODES)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
  const { leading, rest } = splitLeadingFlags(args)
  const [first = ''] = rest
  const isAboutProgram = ['help', '--help', '-h', '--version', '-V'].includes(first)
  const wanted = Object.hasOwn(COMMANDS, first) ? first : 'check'
  for (const [name, load] of Object.entries(COMMANDS))
    if (isAboutProgram || name === wanted) (await load())(program, serve)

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
