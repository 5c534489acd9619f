import { error as annotateError } from '@actions/core'
import { logSafe } from '../render/escape'
import { EXIT } from '../report/verdict'
import { toFailure } from '../support/failure'
import { tuneForShortRun } from '../support/short-run'
import { printable } from '../support/words'
import { runAction } from './run'

/** Exits at once, because a git process that timed out would keep the step alive. */
function finish(exitCode: number): void {
  process.stdout.write('', () => process.exit(exitCode))
}

function crash(error: unknown): void {
  const { message, help } = toFailure(error)
  annotateError(logSafe(printable(`${message} ${help}`)), { title: 'statefresh' })
  finish(EXIT.cannotEvaluate)
}

tuneForShortRun()
process.on('uncaughtException', crash)

runAction().then(finish, crash)
