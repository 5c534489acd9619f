import type { Document } from '../document/document'
import type { HeaderDate } from '../document/header-date'
import type { Placed } from '../document/outline'
import type { Commit } from '../git/commits'
import type { LastChange } from '../git/last-change'
import type { TargetStatus } from '../report/review-results'
import type { FileSettings } from '../settings/resolve'
import type { Day } from '../support/calendar'
import type { Failure } from '../support/failure'
import type { Size } from '../support/text'
import type { Claims } from './claims'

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
  shape?: Shape
  history?: History
  claims?: Claims
  obstacles: Failure[]
}

export interface Shape {
  document: Document
  header?: HeaderDate
  /** Absent where there is no Last Shipped section. */
  shipped?: Placed[]
}

export interface Tip {
  name: string
  /** Absent until the first commit. */
  commit?: string
}

export interface History {
  tip: Tip
  /** Absent while the change is pending. */
  lastChange?: Commit
  /** The figures are those of the base's copy, which differs from the checked-out one. */
  measuredAnotherCopy?: boolean
  /** The edit that gave the checked-out copy exactly its text, where that is the last change. */
  wroteThisCopy?: LastChange
  /** False where older content could not be had, so that the last change may be older than it seems. */
  verified: boolean
  commits: number
  /** Absent where the last change lies in the future. */
  days?: number
  dating?: Dating
  /** The last change to anything but the date, the stamp, Last Shipped and counters. */
  prose?: { change: Commit; commits: number }
}

/** The header of the measured copy, beside the days on which git says that it changed. */
export interface Dating {
  headerDay: Day
  authorDay: Day
  committerDay: Day
  /** Whether the change itself wrote this header. Looked up only where the header is older than the change. */
  headerMoved: boolean
}
