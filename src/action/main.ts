import * as core from '@actions/core'
import { check, failedCheck, type CheckOutcome } from '../check/check'
import { logSafe } from '../render/escape'
import { renderSummary } from '../render/summary'
import { PLAIN } from '../render/palette'
import { renderText } from '../render/text'
import { EXIT } from '../report/verdict'
import { messageOf, toFailure } from '../support/failure'
import { annotate } from './annotations'
import { readEvent } from './event'
import { readInvocation } from './inputs'
import { setOutputs } from './outputs'

async function evaluate(): Promise<CheckOutcome> {
  try {
    return await check(readInvocation(), readEvent(process.env))
  } catch (error) {
    return failedCheck(toFailure(error))
  }
}

async function run(): Promise<number> {
  const outcome = await evaluate()
  core.info(logSafe(renderText(outcome.report, PLAIN)))
  annotate(outcome)
  setOutputs(outcome.report)
  await core.summary.addRaw(renderSummary(outcome.report), true).write()
  return outcome.exitCode
}

void run()
  .catch((error: unknown) => {
    core.error(logSafe(messageOf(error)))
    return EXIT.cannotEvaluate
  })
  // A git process that timed out would otherwise keep the step alive.
  .then((exitCode) => process.stdout.write('', () => process.exit(exitCode)))
