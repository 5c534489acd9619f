import type { TargetStatus } from './review-results'

/** What a summary shows beyond the report. It costs more history, so it is read only when one is written. */
export interface Background {
  files: Map<string, FileBackground>
  /** With their diffs. */
  staleReviews: TargetStatus[]
}

export interface FileBackground {
  /** The main line's commits since the last change, newest first, up to a cap. */
  landed: LandedWork[]
  /** Whether more landed than is listed. */
  isCapped: boolean
  /** The distance on each day up to today, or why there is none to show. */
  trend: number[] | 'shallow' | 'partial'
}

export interface LandedWork {
  commit: string
  committed_at: string
  author: string
  title: string
  pull_request?: number
}
