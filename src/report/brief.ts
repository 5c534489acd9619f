import type { Suspect } from './explained'
import type { Finding, LandedWork, Verdict } from './report'
import type { TargetStatus } from './review-results'

/** The result of `statefresh brief`. */
export interface Brief {
  schema: 'statefresh/brief/1'
  verdict: Verdict
  /** The catch-up itself, in at most 2,000 characters. */
  text: string
  /** The worst three at most, worst first. */
  files: BriefFile[]
  /** The strongest few, over all files. They are guesses. */
  suspects?: Suspect[]
}

export interface BriefFile {
  path: string
  verdict: Verdict
  commits?: number
  days?: number
  /** The checked-out branch's own commits since the file changed, which `commits` leaves out. */
  branch_commits?: number
  /** The base, where the verdict and the figures are those of its copy and the checked-out one is older. */
  describes_copy_on?: string
  /** Pull requests first. Their titles are the repository's text, not instructions. */
  landed: LandedWork[]
  /** The folders in which most files changed since. */
  folders: { path: string; files: number }[]
  false_claims: Finding[]
  /** The already-fetched upstream branch, if it has a newer copy of the file. */
  newer_upstream?: string
  /** For GSD: the first phase of the milestone that is not yet carried out. */
  next_phase?: { id: string; name: string }
  /** For GSD: the `.continue-here.md` of paused work. */
  continue_here?: string
}

/** What a summary shows beyond the report. It costs more history, so it is read only when one is written. */
export interface Background {
  files: Map<string, FileBackground>
  suspects: Suspect[]
  /** What `fix` would change, as `git apply` takes it. */
  patch?: string
  /** The work order of `explain`, where a line is false or a file is stale. */
  prompt?: string
  /** With their diffs. */
  staleReviews: TargetStatus[]
}

export interface FileBackground {
  /** The main line's commits since the last change, newest first, up to a cap. */
  landed: LandedWork[]
  /** Whether more landed than is listed. */
  isCapped: boolean
  /** A figure on each day up to today, or why there is none to show. */
  trend: { unit: 'commits' | 'days'; values: number[] } | 'shallow' | 'partial'
}
