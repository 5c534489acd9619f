import type { FailureResult } from '../report/failure-result'
import type { Report } from '../report/report'
import { EXIT } from '../report/verdict'
import type { Failure } from '../support/failure'
import { buildReport } from './build-report'
import type { CheckOutcome } from './check'

/** The outcome of a run that could not get as far as the facts. */
export function failedCheck({ code: rule, message, help, place }: Failure): CheckOutcome {
  const finding = { rule, severity: 'error', ...place, message, help } as const
  return { report: { ...buildReport([], [finding], {}), verdict: 'unknown' }, exitCode: EXIT.cannotEvaluate }
}

/** The JSON of a command, such as `review-ack`, that failed. Even then, that of `check` is a report. */
export function failureDocument(command: string, failure: Failure): Report | FailureResult {
  const { code: cause, message, help, place } = failure
  return command === 'check'
    ? failedCheck(failure).report
    : { schema: `statefresh/${command}/1`, error: { code: cause, message, help, ...place } }
}
