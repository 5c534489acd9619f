import { Command, CommanderError } from 'commander'
import { EXIT, type ExitCode } from '../report/verdict'
import { VERSION } from '../support/version'
import { failedCheck, failureDocument } from '../check/build-report'
import { inertJson } from '../render/escape'
import { renderSarif } from '../render/sarif'
import { findingLines, paletteFor } from '../render/text'
import { Failure, Refusal, toFailure } from '../support/failure'
import { printable } from '../support/words'
import { COMMAND_GROUPS, COMMAND_NAMES, splitLeadingFlags } from './arguments'
import type { AddCommand } from './command'
import { programHelp, ruleHelp } from './help'
import { print, printError, type Terminal } from './terminal'

const ABOUT_THE_PROGRAM = ['help', '--help', '-h', '--version', '-V']

/** Each is loaded only when it is wanted. */
const COMMANDS: Record<(typeof COMMAND_NAMES)[number], () => Promise<AddCommand>> = {
  check: async () => (await import('./commands/check')).checkCommand,
  explain: async () => (await import('./commands/check')).explainCommand,
  audit: async () => (await import('./commands/audit')).auditCommand,
  fix: async () => (await import('./commands/fix')).fixCommand,
  init: async () => (await import('./commands/setup')).initCommand,
  calibrate: async () => (await import('./commands/setup')).calibrateCommand,
  touch: async () => (await import('./commands/edit')).touchCommand,
  sync: async () => (await import('./commands/edit')).syncCommand,
  edit: async () => (await import('./commands/edit')).editCommand,
  brief: async () => (await import('./commands/agents')).briefCommand,
  statusline: async () => (await import('./commands/agents')).statuslineHelp,
  mcp: async () => (await import('./commands/agents')).mcpCommand,
  map: async () => (await import('./commands/map')).mapCommand,
  review: async () => (await import('./commands/review')).reviewCommand,
}

export async function runProgram(args: string[], terminal: Terminal): Promise<ExitCode> {
  const program = new Command('statefresh')
    .description(
      'Stops CLAUDE.md, AGENTS.md and STATE.md from lying: names the false lines, and says how far behind a file is.',
    )
    .version(VERSION)
    .commandsGroup('Help:')
    .helpCommand('help [topic]', 'Say what a command does, or what a rule such as dead-path means.')
    .addHelpText('after', programHelp)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      outputError: () => undefined,
    })
  const { leading, rest } = splitLeadingFlags(args)
  const [first = '', second = ''] = rest

  const isAboutProgram = ABOUT_THE_PROGRAM.includes(first)
  let exitCode: ExitCode = EXIT.ok
  for (const name of isAboutProgram ? COMMAND_NAMES : [COMMAND_NAMES.find((known) => known === first) ?? 'check']) {
    const addCommand = await COMMANDS[name]()
    program.commandsGroup(
      Object.entries(COMMAND_GROUPS).find(([, names]) => names.some((other) => other === name))?.[0] ?? '',
    )
    addCommand(program, terminal, (result) => (exitCode = result))
  }
  const named = commandPathIn(program, rest)
  const commandPath = named.length > 0 ? named : ['check']
  try {
    if (first === 'help' && /^\w/.test(second) && commandPathIn(program, [second]).length === 0) {
      print(terminal, ruleHelp(second))
      return EXIT.ok
    }
    await program.parseAsync(isAboutProgram ? rest : [...commandPath, ...leading, ...rest.slice(named.length)], {
      from: 'user',
    })
    return exitCode
  } catch (error) {
    return reportFailure(error, commandPath, args, terminal)
  }
}

function commandPathIn(parent: Command, [word, ...rest]: string[]): string[] {
  const command = parent.commands.find((candidate) => candidate.name() === word)
  return command ? [command.name(), ...commandPathIn(command, rest)] : []
}

/** Reports what ended a command, such as `['review', 'ack']`, in the format that the arguments asked for. */
function reportFailure(error: unknown, commandPath: string[], args: string[], terminal: Terminal): ExitCode {
  if (error instanceof CommanderError && error.exitCode === 0) return EXIT.ok
  const failure = error instanceof CommanderError ? misuse(error, commandPath) : toFailure(error)
  const { code, message, help, place } = failure

  if (commandPath[0] === 'check' && asksFor('sarif', args)) {
    print(terminal, renderSarif(failedCheck(failure).report))
  } else if (!asksFor('json', args)) {
    const lines = findingLines(
      { rule: code, severity: 'error', message, help, ...place },
      paletteFor(terminal.stderr, terminal.env),
    )
    printError(terminal, lines.join('\n'))
  } else {
    print(terminal, inertJson(failureDocument(commandPath.join('-'), failure)))
  }
  // Exit 2 from a hook would keep the agent from stopping.
  if (commandPath[0] === 'brief' && args.some((arg) => arg.startsWith('--hook'))) return EXIT.ok
  return failure instanceof Refusal ? EXIT.failed : EXIT.cannotEvaluate
}

function misuse(error: CommanderError, commandPath: string[]): Failure {
  const cause =
    error.code === 'commander.help' ? 'a verb is missing' : error.message.replace(/^error: /, '').replace(/\n\(/g, ' (')
  return new Failure(
    'invalid-settings',
    `The command line is wrong: ${printable(cause)}`,
    `See \`statefresh ${commandPath.join(' ')} --help\`.`,
  )
}

/** Read from the raw arguments, because a mistake may have kept them from being parsed. */
function asksFor(format: string, args: string[]): boolean {
  return args.some((arg, index) => arg === `--format=${format}` || (arg === '--format' && args[index + 1] === format))
}
