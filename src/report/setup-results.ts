import type { Report } from './report'

/** The result of `statefresh calibrate`. The figures per day are absent where no day was active. */
export interface Calibration {
  schema: 'statefresh/calibrate/1'
  /** The length of the window. */
  days: number
  /** How the commits in these figures were counted. */
  count: 'all' | 'first-parent'
  active_days: number
  median?: number
  p90?: number
  p95?: number
  busiest?: number
  last_30_days: { commits: number; per_day: number }
  recommended: Limits
  /** A `max-commits` below the default that the history would also bear. */
  tighter?: number
  reasons: string[]
  replays: Replay[]
}

export interface Limits {
  'max-commits'?: number
  'max-days'?: number
  count: 'all' | 'first-parent'
}

/** How the gate would have treated one file over the window. */
export interface Replay {
  path: string
  present: RedTime
  recommended: RedTime
}

export interface RedTime {
  limits: Limits
  /** How often the gate would have turned red. */
  times_red: number
  days_red: number
  longest_days: number
}

/** The result of `statefresh init`. */
export interface InitResult {
  schema: 'statefresh/init/1'
  dry_run: boolean
  files: InitFile[]
  /** Why the settings are what they are. */
  reasons: string[]
  /** The gate's verdict with these files in place. */
  check: Report
  /** In order. */
  next_steps: string[]
  notes: string[]
  /** A paragraph for AGENTS.md. */
  agents_paragraph: string
}

export interface InitFile {
  path: string
  /** On a dry run, what would happen. */
  status: 'created' | 'updated' | 'kept'
  /** Absent for a file that was kept. */
  content?: string
}
