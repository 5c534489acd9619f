import type { Trigger } from '../facts/base'
import { gather, type Gathered } from '../facts/gather'
import type { Invocation } from '../facts/project'
import type { Report } from '../report/report'
import { EXIT, exitCodeOf, type ExitCode } from '../report/verdict'
import { EMPTY_CONFIG } from '../settings/config'
import { runSettings } from '../settings/resolve'
import type { Failure } from '../support/failure'
import { buildReport } from './build-report'
import { judgeFile, judgeRun } from './judge'

export interface CheckOutcome {
  report: Report
  exitCode: ExitCode
  /** What the report was made from. Absent where the run could not start. */
  gathered?: Gathered
}

export interface Occasion {
  trigger: Trigger
  notes: string[]
}

const IN_A_TERMINAL: Occasion = { trigger: { kind: 'branch' }, notes: [] }

export async function check(
  invocation: Invocation,
  { trigger, notes }: Occasion = IN_A_TERMINAL,
): Promise<CheckOutcome> {
  const gathered = await gather(invocation, trigger)
  const { facts, workspace, project, searched } = gathered
  const settings = workspace?.settings ?? { given: invocation.given, config: EMPTY_CONFIG }
  const { warnOnly } = runSettings(settings)

  const judged = facts.files.map((file) => ({ facts: file, findings: judgeFile(file) }))
  const report = buildReport(judged, judgeRun(facts, settings), { commit: project?.repository.head, searched, notes })
  return { report, exitCode: exitCodeOf(report, warnOnly), gathered }
}

/** The outcome of a run that could not get as far as the facts. */
export function failedCheck({ code, message, help, place }: Failure): CheckOutcome {
  const finding = { rule: code, severity: 'error', ...place, message, help } as const
  return { report: { ...buildReport([], [finding], {}), verdict: 'unknown' }, exitCode: EXIT.cannotEvaluate }
}
