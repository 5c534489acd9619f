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
