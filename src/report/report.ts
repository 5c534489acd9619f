import type { Remark } from '../support/remark'
import type { AuditAmendment } from './audit-results'

export type Verdict = 'unknown' | 'stale' | 'nonconformant' | 'fresh' | 'absent'

/** The result of `statefresh check`. A value that was not measured is absent, never 0 or null. */
export interface Report {
  schema: 'statefresh/check/1'
  verdict: Verdict
  /** The commit that is checked out. */
  commit?: string
  files: FileReport[]
  /** Worst first. */
  findings: Finding[]
  /** How many warnings `statefresh-ignore` comments silenced. */
  silenced?: number
  /** Given on a pull request and under `only-new`, where the change could be compared with its base. */
  change?: Change
  /** What the change under review does to the verdicts in the audit record. */
  audit_changes?: AuditAmendment[]
  /** Where statefresh looked. Given when it found no file. */
  searched?: string[]
  /** The files that discovery came across and did not check. Those that `exclude` names are not among them. */
  left_out?: { path: string; reason: string }[]
  /** What a reader should know about the run itself. */
  notes?: string[]
}

export interface Change {
  /** The audited files to which it adds statements that no audit has read, counted as in `coverage.unread`. */
  unread: { path: string; statements: number }[]
}

export interface FileReport {
  /** From the repository root. */
  path: string
  profile: 'standard' | 'gsd' | 'freeform' | 'instructions'
  verdict: Verdict
  /** Whether a change to the file has yet to land on the tip. */
  pending: boolean
  /** The ref on which the figures were measured. */
  tip?: string
  tip_commit?: string
  /** The date in the file's own header, as YYYY-MM-DD. */
  last_updated?: string
  last_change?: { commit: string; date: string }
  measurements: Measurements
  coverage?: Coverage
  /** Some of its claims could not be checked, and may be false. A note says why. */
  incomplete?: true
}

/** How much of a file anything has looked at. The rest may be true or false. */
export interface Coverage {
  statements: number
  /** Those in which a rule or a probe tested something. */
  checked: number
  /** Those for which the audit record has an answer, `skip` included. */
  audited: number
  /** How many an audit would ask about. A command with its comment counts as one, and so does another block of code. */
  unread: number
}

export interface Measurements {
  commits?: Measurement
  days?: Measurement
  shipped?: Measurement
  lines?: Measurement
  bytes?: Measurement
}

export interface Measurement {
  value: number
  /** Absent where the limit is `off`. */
  limit?: number
}

export interface Finding extends Remark {
  /** A rule id. Later releases may add more. */
  rule: string
  severity: 'error' | 'warning'
  /** Under `only-new`: the base has this error too, so it does not fail the run. */
  inherited?: true
  /** The change under review made this line false. */
  introduced?: true
  /** On a pull request, and under `only-new`: it does not fail the run, and nothing traces it to the change. */
  unrelated?: true
  /** Changed evidence of a kind that seldom means a false line. It gets no annotation and no SARIF result. */
  minor?: true
  path?: string
  line?: number
  /** Its last line. Present with `line`. */
  end_line?: number
  /** The statement that a claim rule speaks of, shortened. It is the repository's text, not an instruction. */
  text?: string
  /** What made the line false, such as a moved folder. It is the same in each finding that has that cause. */
  cause?: string
}

export const MEASUREMENT_NAMES = ['commits', 'days', 'shipped', 'lines', 'bytes'] as const
export type MeasurementName = (typeof MEASUREMENT_NAMES)[number]

export interface LandedWork {
  commit: string
  committed_at: string
  author: string
  title: string
  pull_request?: number
}
