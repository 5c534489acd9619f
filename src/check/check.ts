import { resolveBase, wantedBase, type Trigger } from '../facts/base'
import { configAtFork } from '../facts/base-copy'
import type { FileFacts, RunFacts } from '../facts/facts'
import { gather, type Gathered } from '../facts/gather'
import type { Invocation } from '../facts/project'
import { isGsdFile } from '../gsd/layout'
import type { FailureResult } from '../report/failure-result'
import type { Report } from '../report/report'
import { EXIT, exitCodeOf, type ExitCode } from '../report/verdict'
import { CONFIG_PATH, EMPTY_CONFIG, STORE_PATH } from '../settings/config'
import { loosenings } from '../settings/loosening'
import { runSettings } from '../settings/resolve'
import { type Failure, ifPossible } from '../support/failure'
import { code } from '../support/words'
import { buildReport } from './build-report'
import { markInherited } from './inheritance'
import { judgeFile, judgeRun, type Judgement } from './judge'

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
  const { facts, workspace, project, base, head, searched } = gathered
  const settings = workspace?.settings ?? { given: invocation.given, config: EMPTY_CONFIG }
  const { warnOnly, onlyNew } = runSettings(settings)

  // In CI the change is committed, so a base that is HEAD itself would excuse every error in it.
  const hasChange = base?.commit !== head || occasion === IN_A_TERMINAL
  const excusing = async (findings: Judgement[], file?: FileFacts): Promise<Judgement[]> =>
    onlyNew && project && base && hasChange ? markInherited(project, base, findings, file) : findings

  const judged = await Promise.all(
    facts.files.map(async (file) => ({ facts: file, findings: await excusing(judgeFile(file), file) })),
  )
  const runFindings = await excusing(judgeRun(await withReviews(gathered), settings))
  const notes = [...occasion.notes, ...(await looseningNotes(gathered, occasion.trigger))]
  const report = buildReport(judged, runFindings, { commit: head, searched, notes })
  return { report, exitCode: exitCodeOf(report, warnOnly), gathered }
}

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

async function withReviews({ project, facts }: Gathered): Promise<RunFacts> {
  if (!project?.tree.hasFolder(STORE_PATH)) return facts
  const { stale, errors } = await (await import('../review/status')).staleReviews(project)
  return { ...facts, staleReviews: stale, obstacles: [...facts.obstacles, ...errors] }
}

/** Settings come from the change itself, so its reviewer should hear when it moves the goalposts. */
async function looseningNotes(gathered: Gathered, trigger: Trigger): Promise<string[]> {
  const { project, facts } = gathered
  if (!project) return []
  // The file being compared must not choose what it is compared with.
  const { given, config } = project.settings
  const wanted =
    config.options.base === undefined
      ? undefined
      : await ifPossible(wantedBase(project.repository, given.base, trigger))
  const base = wanted ? await ifPossible(resolveBase(project.repository, wanted)) : gathered.base
  if (!base) return []
  const files = facts.files.map(({ path, shape }) => ({ path, isGsd: isGsdFile(path, shape?.document.frontMatter) }))
  const changes = loosenings((await configAtFork(project, base)) ?? EMPTY_CONFIG, config, files)
  return changes.length > 0 ? [`This change loosens ${code(CONFIG_PATH)}: ${changes.join('; ')}.`] : []
}
