import { couldNotRun } from '../rules/claims/claim'
import { isSilenced } from '../rules/claims/silencers'
import { quotationOf } from '../document/markdown/passages'
import {
  MEASUREMENT_NAMES,
  type FileReport,
  type Finding,
  type Measurements,
  type Report,
  type Verdict,
} from '../report/report'
import type { FailureResult } from '../report/results'
import { EXIT, verdictOf, worst, type ExitCode } from '../report/verdict'
import type { FileFacts } from '../rules/facts'
import { RULES } from '../rules/registry'
import { headerDayOf } from '../document/state/state-file'
import { groupBy } from '../support/collections'
import type { Failure } from '../support/failure'
import { compareText } from '../support/text'
import { code, listOf, plural, someOf } from '../support/words'
import type { JudgedFinding } from './judge'

export interface JudgedFile {
  facts: FileFacts
  findings: JudgedFinding[]
}

export function buildReport(
  judged: JudgedFile[],
  runFindings: Finding[],
  about: Pick<Report, 'commit' | 'searched' | 'left_out' | 'notes' | 'change' | 'audit_changes'>,
): Report {
  const files = judged.map(fileReport)
  const fileFindings = judged.flatMap(({ facts, findings }) =>
    findings.filter((finding) => !(finding.severity === 'warning' && hasSilencer(facts, finding))),
  )
  const silenced = judged.flatMap(({ findings }) => findings).length - fileFindings.length
  const notes = [
    ...(about.notes ?? []),
    ...leftOutNote(about.left_out),
    ...judged.flatMap(({ facts }) => otherCopyNote(facts)),
    ...uncheckedNotes(judged.map(({ facts }) => facts)),
    ...judged.flatMap(({ facts }) => claimNotes(facts)),
    ...judged.flatMap(unheededNotes),
  ]
  return {
    schema: 'statefresh/check/1',
    verdict: worst([...files.map((file) => file.verdict), ...runFindings.map(verdictOf)]),
    commit: about.commit,
    files,
    findings: [...runFindings, ...fileFindings].map(publicPart).sort(worstFirst),
    silenced: silenced > 0 ? silenced : undefined,
    change: about.change,
    audit_changes: about.audit_changes?.length ? about.audit_changes : undefined,
    searched: files.length === 0 && about.searched?.length ? about.searched : undefined,
    left_out: about.left_out?.length ? about.left_out : undefined,
    notes: notes.length > 0 ? notes : undefined,
  }
}

function publicPart(finding: JudgedFinding): Finding {
  const {
    rule,
    severity,
    inherited,
    introduced,
    unrelated,
    path,
    line,
    end_line = line,
    message,
    help,
    evidence,
    claim,
  } = finding
  const text = claim && quotationOf({ text: claim.text ?? claim.statement.text })
  const cause = claim?.status === 'false' ? claim.cause : undefined
  return {
    rule,
    severity,
    inherited,
    introduced,
    unrelated,
    minor: (claim?.status === 'false' && claim.confidence === 'shifted') || undefined,
    path,
    line,
    end_line,
    text,
    message,
    help,
    evidence,
    cause,
  }
}

function leftOutNote(files: Report['left_out'] = []): string[] {
  if (files.length === 0) return []
  const names = someOf(files.map(({ path, reason }) => `${code(path)} (${reason})`))
  return [`Left out ${plural(files.length, 'file')}: ${names}. \`statefresh check --left-out\` lists them.`]
}

function hasSilencer({ parsed }: FileFacts, { rule, line }: Finding): boolean {
  return parsed !== undefined && line !== undefined && isSilenced(parsed.document, rule, line)
}

function unheededNotes({ facts, findings }: JudgedFile): string[] {
  return findings
    .filter((finding) => finding.severity === 'error' && hasSilencer(facts, finding))
    .map(
      ({ rule, line = 1 }) =>
        `The comment at ${code(`${facts.path}:${line}`)} cannot silence an error. Reword the line, or make ${code(rule)} a warning for this file under \`overrides\`.`,
    )
}

/** One for each cause, however many files it touches. */
function uncheckedNotes(files: FileFacts[]): string[] {
  const gaps = files.flatMap(({ path, claims = [], excused = [] }) => [
    ...excused.map((cause) => ({ path, cause, rules: [] })),
    ...couldNotRun(claims).map((gap) => ({ path, ...gap })),
  ])

  return [...groupBy(gaps, ({ cause }) => (cause.code === 'shallow-clone' ? '' : cause.message)).values()].map(
    (alike) => {
      const paths = someOf([...new Set(alike.map(({ path }) => code(path)))])
      const rules = [...new Set(alike.flatMap((gap) => gap.rules))].map(code)
      const cause = alike[0]?.cause
      if (cause?.code === 'shallow-clone') {
        return `This clone is shallow, so what takes history was not checked in ${paths}, such as a path, script or name that has gone or was renamed. In a workflow, check out with \`fetch-depth: 0\` or set \`deepen: true\`. In a terminal, run \`git fetch --unshallow\`.`
      }
      return `${rules.length > 0 ? listOf(rules) : 'The claim rules'} could not run in full on ${paths}. ${cause?.message ?? ''}`
    },
  )
}

function claimNotes({ claims = [] }: FileFacts): string[] {
  return [...new Set(claims.flatMap((claim) => (claim.status === 'unchecked' ? (claim.note ?? []) : [])))]
}

function otherCopyNote({ path, age, newerOn }: FileFacts): string[] {
  const measuredOn = age?.measuredAnotherCopy ? age.tip.name : undefined
  return [
    measuredOn &&
      `${code(measuredOn)} has a newer ${code(path)} than this checkout, and the figures describe that one. Set \`base: none\` to measure this copy.`,
    newerOn !== measuredOn &&
      newerOn &&
      `The upstream branch ${code(newerOn)} has a newer ${code(path)} than this checkout. Pull it before you rely on this copy.`,
    age?.hasHiddenEdit &&
      `${code(path)} has a local edit that \`assume-unchanged\` or \`skip-worktree\` hides from git, so the figures describe the committed copy.`,
  ].filter((note) => typeof note === 'string')
}

function fileReport(judged: JudgedFile): FileReport {
  const { path, settings, age, parsed } = judged.facts
  return {
    path,
    profile: settings.profile,
    verdict: fileVerdict(judged),
    pending: age !== undefined && age.lastChange === undefined,
    tip: age?.tip.name,
    tip_commit: age?.tip.commit,
    last_updated: headerDayOf(parsed),
    last_change: age?.lastChange && { commit: age.lastChange.id, date: age.lastChange.authoredAt },
    measurements: measurementsOf(judged.facts),
    coverage: judged.facts.coverage,
    incomplete:
      couldNotRun(judged.facts.claims ?? []).length + (judged.facts.excused?.length ?? 0) > 0 ? true : undefined,
  }
}

function fileVerdict({ facts, findings }: JudgedFile): Verdict {
  // Whatever kept the history or the shape from being read, the file is not fresh without them.
  if (!(facts.age ?? facts.excused?.[0]) || !facts.parsed) return 'unknown'
  // Where no header is required, an unreadable one is a warning, and a raised warning is a matter of shape.
  const isRaisedWarning = ({ rule, severity }: Finding): boolean =>
    rule === 'unreadable-date' && severity === 'error' && facts.settings.profile !== 'standard'
  return worst([
    'fresh',
    ...findings.map((finding) => (isRaisedWarning(finding) ? 'nonconformant' : verdictOf(finding))),
  ])
}

function measurementsOf({ age, parsed, size, settings }: FileFacts): Measurements {
  const values = {
    commits: age?.commits,
    days: age?.days,
    shipped: parsed?.shipped?.length,
    lines: size?.lines,
    bytes: size?.bytes,
  }
  const measured = MEASUREMENT_NAMES.filter((name) => values[name] !== undefined)
  return Object.fromEntries(
    measured.map((name) => [name, { value: values[name], limit: settings.limits[`max-${name}`] }]),
  )
}

function worstFirst(left: Finding, right: Finding): number {
  const ruleOrder = (finding: Finding): number => RULES.findIndex(({ id }) => id === finding.rule)
  return (
    Number(right.introduced ?? 0) - Number(left.introduced ?? 0) ||
    compareText(left.severity, right.severity) ||
    Number(left.inherited ?? 0) - Number(right.inherited ?? 0) ||
    ruleOrder(left) - ruleOrder(right) ||
    compareText(left.path ?? '', right.path ?? '') ||
    (left.line ?? 0) - (right.line ?? 0)
  )
}

/** The outcome of a run that could not get as far as the facts. */
export function failedCheck({ code: rule, message, help, place }: Failure): { report: Report; exitCode: ExitCode } {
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
