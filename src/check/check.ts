import type { Trigger } from '../facts/base'
import { configAtFork } from '../facts/base-copy'
import { gather, type Gathered } from '../facts/gather'
import type { Invocation } from '../facts/project'
import { isGsdFile } from '../gsd/layout'
import type { Report } from '../report/report'
import { EXIT, exitCodeOf, type ExitCode } from '../report/verdict'
import { CONFIG_PATH, EMPTY_CONFIG } from '../settings/config'
import { loosenings } from '../settings/loosening'
import { runSettings } from '../settings/resolve'
import type { Failure } from '../support/failure'
import { code } from '../support/words'
import { buildReport } from './build-report'
import { markInherited } from './inheritance'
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

export async function check(invocation: Invocation, occasion: Occasion = IN_A_TERMINAL): Promise<CheckOutcome> {
  const gathered = await gather(invocation, occasion.trigger)
  const { facts, workspace, project, base, searched } = gathered
  const settings = workspace?.settings ?? { given: invocation.given, config: EMPTY_CONFIG }
  const { warnOnly, onlyNew } = runSettings(settings)

  let judged = facts.files.map((file) => ({ facts: file, findings: judgeFile(file) }))
  if (onlyNew && project && base) judged = await Promise.all(judged.map((file) => markInherited(project, base, file)))
  const notes = [...occasion.notes, ...(await looseningNotes(gathered))]
  const report = buildReport(judged, judgeRun(facts, settings), { commit: project?.repository.head, searched, notes })
  return { report, exitCode: exitCodeOf(report, warnOnly), gathered }
}

/** The outcome of a run that could not get as far as the facts. */
export function failedCheck({ code: rule, message, help, place }: Failure): CheckOutcome {
  const finding = { rule, severity: 'error', ...place, message, help } as const
  return { report: { ...buildReport([], [finding], {}), verdict: 'unknown' }, exitCode: EXIT.cannotEvaluate }
}

/** Settings come from the change itself, so its reviewer should hear when it moves the goalposts. */
async function looseningNotes({ project, base, facts }: Gathered): Promise<string[]> {
  if (!project || !base) return []
  const files = facts.files.map(({ path, shape }) => ({ path, isGsd: isGsdFile(path, shape?.document.frontMatter) }))
  const changes = loosenings((await configAtFork(project, base)) ?? EMPTY_CONFIG, project.settings.config, files)
  return changes.length > 0 ? [`This change loosens ${code(CONFIG_PATH)}: ${changes.join('; ')}.`] : []
}
