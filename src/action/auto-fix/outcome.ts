import type { Failure } from '../../support/failure'

/** What one of the two jobs has done. */
export interface AutoFixOutcome {
  message?: string
  /** It did not do what the inputs ask, for a reason that is no fault. */
  isNotice?: boolean
  pullRequestUrl?: string
  /** What it could do without. */
  problems?: Failure[]
  /** What stopped it. This fails the step. */
  failure?: Failure
}
