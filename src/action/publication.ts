import type { CheckOutcome } from '../check/check'
import type { Annotation } from '../render/annotations'
import type { SummaryOptions } from '../render/summary'
import type { PullRequest } from './event'
import type { Extras } from './inputs'

/** One result, ready for each of the places where the Action shows it. */
export interface Publication {
  outcome: CheckOutcome
  annotations: Annotation[]
  summary: SummaryOptions
  extras: Extras
  pullRequest?: PullRequest
}
