export type ReviewOutcome = 'pass' | 'warn' | 'fail'
export type Role = 'document' | 'criterion'

/** A document, and the text file that it is reviewed against. */
export interface Pair {
  document: string
  criterion: string
}

export interface ReviewSelection {
  schema: 'statefresh/review-select/1'
  pairs: (Pair & { reasons: ('missing-baseline' | 'document-changed' | 'criterion-changed')[] })[]
  /** Why some other pairs cannot be reviewed. */
  unreviewable?: string[]
}

export interface ReviewQueued {
  schema: 'statefresh/review-queue/1'
  /** Absent where nothing needed review. */
  job?: string
  /** Where the job, with both texts of each pair, is kept. */
  job_file?: string
  /** `expected_revision` is 0 for a pair that never had a baseline. */
  pairs: (Pair & { expected_revision: number })[]
  instructions?: string
}

export interface ReviewFinalized {
  schema: 'statefresh/review-finalize/1'
  job: string
  targets: (Pair & { revision: number; outcome: ReviewOutcome })[]
  /** Files that were edited after queueing, whose targets are therefore stale at once. */
  warnings: (Pair & { code: 'stale-queued-capture'; role: Role; path: string })[]
}

export interface ReviewStatus {
  schema: 'statefresh/review-status/1'
  /** How many baselines there are, listed or not. */
  baselines: number
  /** How many of them record the outcome `fail`. */
  failed: number
  targets: TargetStatus[]
}

export interface TargetStatus extends Pair {
  revision: number
  outcome: ReviewOutcome
  note?: string
  reviewed_at: string
  /** The SHA-256 of each live text, for `ack`. Absent for a missing file. */
  document_hash?: string
  criterion_hash?: string
  /** Empty where the target is fresh. */
  changed_inputs: ChangedInput[]
}

export interface ChangedInput {
  role: Role
  path: string
  status: 'input-changed' | 'input-missing'
  /** For a missing input that is on disk: why it cannot be read. */
  cause?: string
  /** With `--diff`. */
  diff?: string
}

export interface ReviewAcknowledged {
  schema: 'statefresh/review-ack/1'
  /** The baselines that moved, at their new revisions. */
  targets: (Pair & { revision: number })[]
}

export interface ReviewRetired extends Pair {
  schema: 'statefresh/review-retire/1'
  /** False where there was no baseline to remove. */
  retired: boolean
}
