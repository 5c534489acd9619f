import type { CheckedClaim } from './claims/claim'
import type { BrokenSymlink } from '../repository/discovery/detection'
import type { FileAge } from '../repository/history/age/age'
import type { Coverage } from '../report/report'
import type { TargetStatus } from '../report/review-results'
import type { FileSettings } from '../settings/resolve'
import type { Profile } from '../settings/schema'
import type { VerbFlags } from '../document/state/advice'
import type { StateFile } from '../document/state/state-file'
import type { Failure } from '../support/failure'
import type { Size } from '../support/text'

/** What the rules judge. A part that could not be established is absent, and an obstacle says why. */
export interface RunFacts {
  files: FileFacts[]
  obstacles: Failure[]
  /** Tracked state files that lie where discovery does not look. Listed only when nothing else was found. */
  uncheckedFiles: string[]
  /** State files that the base has, and that the change deletes. */
  removedFiles?: string[]
  loading?: LoadingProblems
  /** Where the user stands, from the root. */
  prefix?: string
  /** Each with the file that holds its baseline. Absent where there is no store. */
  staleReviews?: (TargetStatus & { file: string })[]
  /** Those that failed, and whose texts are still the ones reviewed. */
  failedReviews?: (TargetStatus & { file: string })[]
}

/** Where an agent does not get its instructions. `wasThere` says whether that was so at the fork point too. */
export interface LoadingProblems {
  brokenSymlinks: (BrokenSymlink & { wasThere?: boolean })[]
  divergedCopies: (DivergedCopy & { wasThere?: boolean })[]
  truncations: (Truncation & { wasThere?: boolean })[]
  /** What is a problem only for an agent that the team may not use. */
  notes: string[]
}

export interface DivergedCopy {
  edited: string
  leftBehind: string
}

export interface Truncation {
  path: string
  /** The line in which the limit falls. */
  line: number
  limit: number
  /** The file that sets the limit, or would. */
  config: string
  bytesLost: number
  /** The files in the folders above, which Codex reads first. */
  above: string[]
}

export interface FileFacts {
  path: string
  /** Where the content lives, after any symlinks. */
  realPath?: string
  /** The profile that `detect` found to fit. */
  fitted?: Profile
  /** Nothing but its claims is held against it. */
  isExtra?: boolean
  settings: FileSettings
  flags: VerbFlags
  /** The already-fetched upstream branch, if it has a newer copy. */
  newerOn?: string
  size?: Size
  parsed?: StateFile
  age?: FileAge
  claims?: CheckedClaim[]
  coverage?: Coverage
  /** What kept its history from being read, where no verdict depends on that. */
  excused?: Failure[]
  obstacles: Failure[]
}
