import { CommanderError } from 'commander'
import { failedCheck, failureDocument } from '../check/build-report'
import { inertJson } from '../render/escape'
import { renderSarif } from '../render/sarif'
import { findingLines, paletteFor } from '../render/text'
import { EXIT, type ExitCode } from '../report/verdict'
import { Failure, Refusal, toFailure } from '../support/failure'
import { printable } from '../support/words'
import { print, printError, type Terminal } from './terminal'

/** Reports what ended a command, such as `['review', 'ack']`, in the format that the arguments asked for. */
export function reportFailure(error: unknown, commandPath: string[], args: string[], terminal: Terminal): ExitCode {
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
