import type { CheckedClaim } from '../claims/claim'
import type { History } from '../history/age'
import type { TargetStatus } from '../report/review-results'
import type { FileSettings } from '../settings/resolve'
import type { StateFile } from '../state/state-file'
import type { Failure } from '../support/failure'
import type { Size } from '../support/text'

/** What the rules judge. A part that could not be established is absent, and an obstacle says why. */
export interface RunFacts {
  files: FileFacts[]
  obstacles: Failure[]
  /** Tracked state files that lie where discovery does not look. Listed only when nothing else was found. */
  uncheckedFiles: string[]
  /** Each with the file that holds its baseline. Absent where there is no store. */
  staleReviews?: (TargetStatus & { file: string })[]
}

export interface FileFacts {
  path: string
  /** Where the content lives, after any symlinks. */
  realPath?: string
  settings: FileSettings
  size?: Size
  parsed?: StateFile
  history?: History
  claims?: CheckedClaim[]
  obstacles: Failure[]
}
