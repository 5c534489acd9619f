import type { Trigger } from '../repository/project/base'
import { configAtFork, settingsFor, type Invocation } from '../repository/project/project'
import type { AuditAmendment } from '../report/audit-results'
import type { Change, Report } from '../report/report'
import { exitCodeOf, verdictOf, type ExitCode } from '../report/verdict'
import type { RunFacts } from '../rules/facts'
import { levelOf, RULES } from '../rules/registry'
import { EMPTY_CONFIG, RECORD_PATH, STORE_PATH } from '../settings/config'
import { runSettings, type Settings } from '../settings/resolve'
import type { RuleLevel } from '../settings/schema'
import { ifPossible } from '../support/failure'
import { buildReport } from './build-report'
import { compare, type Before } from './compare'
import type { RunFile } from './load-file'
import { loadRun, type Run, type RunScope } from './load-run'
import { judgeFile, judgeRun, type JudgedFinding } from './judge'
import { looseningNotes } from './loosening'

export interface CheckOutcome {
  report: Report
  exitCode: ExitCode
  /** What the report was made from. Absent where the run could not start. */
  run?: Run
  /** The files' findings, with the claims behind them. */
  findings?: JudgedFinding[]
  /** Those of its notes that say how the change loosens the settings. */
  loosening?: string[]
}

/** Why the check runs. In a terminal it is empty. */
export interface Occasion extends RunScope {
  /** What CI says about where the work is going. */
  trigger?: Trigger
  notes?: string[]
}

export async function check(invocation: Invocation, occasion: Occasion = {}): Promise<CheckOutcome> {
  const { trigger = { kind: 'branch' } } = occasion
  const run = await loadRun(invocation, trigger, occasion)
  const { base, head, searched } = run
  const settings = run.workspace?.settings ?? { given: invocation.given, config: EMPTY_CONFIG }
  const { warnOnly, onlyNew } = runSettings(settings)
  const before = await beforeOf(run)
  // In CI the change is committed, so a base that is HEAD itself would excuse every error in it.
  const hasChange = base?.commit !== head || occasion.trigger === undefined
  const gatesChange = hasChange && ((onlyNew && base !== undefined) || trigger.kind !== 'branch')

  const withBlame = async (findings: JudgedFinding[], file?: RunFile): Promise<JudgedFinding[]> => {
    const compared = findings.filter(({ claim }) => claim ?? (gatesChange && base))
    const wasThere = before && (await compare(before, compared, file))
    return findings.map((finding) => {
      const blamed = wasThere?.get(finding) === false ? asIntroduced(finding) : finding
      if (!gatesChange || verdictOf(finding) === 'unknown') return blamed
      const isOld = wasThere?.get(finding)
      const wasError = isOld && base && before && levelIn(before.settings, finding, file) === 'error'
      const inherited = onlyNew && finding.severity === 'error' && wasError ? true : undefined
      const fails = finding.severity === 'error' && !inherited && !warnOnly
      const isTraced = blamed.introduced ?? (!finding.claim && isOld === false)
      return { ...blamed, inherited, unrelated: fails || isTraced ? undefined : true }
    })
  }
  const [judged, runFindings, loosening, amendments, change] = await Promise.all([
    Promise.all(run.files.map(async (file) => ({ facts: file, findings: await withBlame(judgeFile(file), file) }))),
    withReviews(run).then((facts) => withBlame(judgeRun(facts, settings))),
    looseningNotes(run, trigger),
    ifPossible(auditChanges(run)),
    gatesChange && base && before ? changeIn(run, before) : undefined,
  ])
  run.project?.repository.cache.save()
  const notes = [...(occasion.notes ?? []), ...(run.notes ?? []), ...loosening]
  const report = buildReport(judged, runFindings, {
    commit: head,
    searched,
    left_out: run.leftOut,
    notes,
    change,
    audit_changes: amendments,
  })
  const findings = judged.flatMap((file) => file.findings)
  return { report, exitCode: exitCodeOf(report, warnOnly), run, findings, loosening }
}

async function beforeOf({ history, base }: Run): Promise<Before | undefined> {
  if (history?.fork === undefined) return undefined
  const { project } = history
  // A change that tightens a limit introduces the errors that follow. One that adopts statefresh does not.
  const config = (base && (await configAtFork(project, base))) ?? project.settings.config
  return { history, settings: { ...project.settings, config }, baseName: base?.name }
}

function asIntroduced(finding: JudgedFinding): JudgedFinding {
  const { ifIntroduced } = finding
  return ifIntroduced === undefined ? finding : { ...finding, introduced: true, message: ifIntroduced }
}

function levelIn(settings: Settings, { rule, path = '' }: JudgedFinding, file?: RunFile): RuleLevel | undefined {
  const known = RULES.find(({ id }) => id === rule)
  return known && levelOf(known, settingsFor(settings, path, file?.checker?.file, file?.fitted))
}

async function changeIn({ files }: Run, { history }: Before): Promise<Change> {
  const counted = files.map(async ({ path, checker }) => {
    const audit = checker?.file.audit
    if (!checker || !audit?.records.length) return []
    const { countAddedUnread } = await import('../audit/added-unread')
    const statements = await ifPossible(countAddedUnread(history, checker.file, audit))
    return statements ? [{ path, statements }] : []
  })
  return { unread: (await Promise.all(counted)).flat() }
}

async function auditChanges({ history, base, audit, files }: Run): Promise<AuditAmendment[]> {
  if (!history || !base) return []
  // The change may have deleted the whole record.
  const hadRecord = audit ?? (await history.snapshots.at(base.forkPoint)).has(RECORD_PATH)
  if (!hadRecord) return []
  const [{ amendmentsIn }, { Audit }] = await Promise.all([import('../audit/amendments'), import('../audit/audit')])
  const checked = files.flatMap(({ checker }) => checker?.file ?? [])
  return amendmentsIn(audit ?? new Audit(history, []), checked)
}

async function withReviews(facts: Run): Promise<RunFacts> {
  const { project } = facts
  if (!project?.tree.isFolder(STORE_PATH)) return facts
  const { stale, failed, errors } = await (await import('../review/status')).staleReviews(project)
  return { ...facts, staleReviews: stale, failedReviews: failed, obstacles: [...facts.obstacles, ...errors] }
}

/** For callers that promise only to read, whatever the config file says. */
export function withoutFetching(invocation: Invocation): Invocation {
  return { ...invocation, given: { ...invocation.given, deepen: false } }
}

/** Tells whether git tracks a file in the checkout that was checked. */
export function isTrackedIn({ run }: CheckOutcome): (path: string) => boolean {
  return (path) => run?.project?.tree.tracked.has(path) === true
}
