import { INDEX } from '../repository/git/blobs'
import { changesBetween } from '../repository/git/changes'
import type { Trigger } from '../repository/project/base'
import type { Invocation } from '../repository/project/project'
import type { AuditAmendment } from '../report/audit-results'
import type { Report } from '../report/report'
import { exitCodeOf, type ExitCode } from '../report/verdict'
import type { FileFacts, RunFacts } from '../rules/facts'
import { verdictOfRule } from '../rules/registry'
import { EMPTY_CONFIG, RECORD_PATH, STORE_PATH } from '../settings/config'
import { runSettings } from '../settings/resolve'
import { ifPossible } from '../support/failure'
import { isAtOrUnder } from '../support/paths'
import { buildReport } from './build-report'
import { loadRun, type Gathered } from './load-run'
import { standingBefore } from './inheritance'
import { judgeFile, judgeRun, type ComparableFinding } from './judge'
import { looseningNotes } from './loosening'

export interface CheckOutcome {
  report: Report
  exitCode: ExitCode
  /** What the report was made from. Absent where the run could not start. */
  gathered?: Gathered
  /** Those of its notes that say how the change loosens the settings. */
  loosening?: string[]
}

export interface CiContext {
  trigger: Trigger
  notes: string[]
}

const IN_A_TERMINAL: CiContext = { trigger: { kind: 'branch' }, notes: [] }

export async function check(invocation: Invocation, context: CiContext = IN_A_TERMINAL): Promise<CheckOutcome> {
  const gathered = await loadRun(invocation, context.trigger)
  const { facts, workspace, project, base, head, searched } = gathered
  const settings = workspace?.settings ?? { given: invocation.given, config: EMPTY_CONFIG }
  const { warnOnly, onlyNew } = runSettings(settings)

  // In CI the change is committed, so a base that is HEAD itself would excuse every error in it.
  const hasChange = base?.commit !== head || context === IN_A_TERMINAL
  const isOfAChange = (onlyNew && base !== undefined) || context.trigger.kind !== 'branch'
  const excusing = async (findings: ComparableFinding[], file?: FileFacts): Promise<ComparableFinding[]> => {
    if (!isOfAChange || !hasChange) return findings
    const before = project && base && (await standingBefore(project, base, findings, file))
    return findings.map((finding, index) => {
      const { rule, severity, introduced, claim } = finding
      if (verdictOfRule(rule) === 'unknown' && severity === 'error') return finding
      const inherited = onlyNew && severity === 'error' && before?.[index] === 'error'
      const fails = severity === 'error' && !inherited && !warnOnly
      const isTraced = introduced ?? (!claim && before !== undefined && before[index] === undefined)
      return { ...finding, inherited: inherited || undefined, unrelated: fails || isTraced ? undefined : true }
    })
  }
  const judged = await Promise.all(
    facts.files.map(async (file) => ({ facts: file, findings: await excusing(judgeFile(file), file) })),
  )
  const runFindings = await excusing(judgeRun(await withReviews(gathered), settings))
  const loosening = await looseningNotes(gathered, context.trigger)
  const notes = [...context.notes, ...(gathered.notes ?? []), ...loosening]
  const report = buildReport(judged, runFindings, {
    commit: head,
    searched,
    notes,
    audit_changes: await ifPossible(auditChanges(gathered)),
  })
  return { report, exitCode: exitCodeOf(report, warnOnly), gathered, loosening }
}

async function auditChanges({ project, base, audit, facts }: Gathered): Promise<AuditAmendment[]> {
  const checkers = facts.files.flatMap(({ checker }) => checker ?? [])
  const history = checkers[0]?.history
  if (!project || !base || !history) return []
  // The change may have deleted the whole record.
  const hadRecord =
    audit ??
    (await changesBetween(project.repository.git, base.forkPoint, INDEX)).some(({ path }) =>
      isAtOrUnder(path, RECORD_PATH),
    )
  if (!hadRecord) return []
  const [{ amendmentsIn }, { Audit }] = await Promise.all([import('../audit/amendments'), import('../audit/audit')])
  return amendmentsIn(
    audit ?? new Audit(history, []),
    base.forkPoint,
    checkers.map(({ file }) => file),
  )
}

async function withReviews({ project, facts }: Gathered): Promise<RunFacts> {
  if (!project?.tree.isFolder(STORE_PATH)) return facts
  const { stale, failed, errors } = await (await import('../review/status')).staleReviews(project)
  return { ...facts, staleReviews: stale, failedReviews: failed, obstacles: [...facts.obstacles, ...errors] }
}

/** For callers that promise only to read, whatever the config file says. */
export function withoutFetching(invocation: Invocation): Invocation {
  return { ...invocation, given: { ...invocation.given, deepen: false } }
}

/** Tells whether git tracks a file in the checkout that was checked. */
export function isTrackedIn({ gathered }: CheckOutcome): (path: string) => boolean {
  return (path) => gathered?.project?.tree.tracked.has(path) === true
}
