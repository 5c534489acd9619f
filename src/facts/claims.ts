import type { Reference } from '../claims/references'
import type { Landing } from '../git/landings'
import type { LastChange } from '../git/last-change'
import type { Removal } from '../git/removals'
import type { Phase } from '../gsd/phases'
import type { FileSettings } from '../settings/resolve'
import type { RuleId } from '../settings/rule-ids'
import type { Failure } from '../support/failure'
import type { Shape } from './facts'

/** A file whose claims are to be checked. */
export interface Claimant {
  path: string
  shape: Shape
  settings: FileSettings
  /** The commit whose history may disprove a claim. Absent where there is none to rely on. */
  tip?: string
  /** The last change, if it gave the file exactly its present text. */
  lastChange: Promise<LastChange | undefined>
}

/** What git and the disk say against the file's claims. A part is absent where there was nothing to look up. */
export interface Claims {
  deadLinks?: MissingPath[]
  deadPaths?: MissingPath[]
  closedWork?: ClosedWork[]
  shippedLag?: ShippedLag
  blockers?: BlockerAge[]
  planning?: Planning
  /** Commits since the `state_head` stamp. */
  stamp?: { line: number; commits: number }
  unchecked?: Unchecked[]
}

/** Rules that had something to look up, and could not. */
export interface Unchecked {
  rules: RuleId[]
  cause: Failure
}

export interface BlockerAge {
  line: number
  commit: string
  days: number
}

export interface MissingPath extends Omit<Reference, 'isClaim'> {
  /** The commit that wrote the line, if the path existed then. */
  existedAt?: string
  removal?: Removal
  /** A tracked path that differs only in letter case. */
  otherCase?: string
  /** The only tracked file of that name. */
  namesake?: string
}

export interface ClosedWork {
  line: number
  number: number
  commit: string
  committedAt: string
  how: 'merged' | 'closed'
}

export interface ShippedLag {
  line: number
  cited: number
  merges: number
  /** False where the cited pull request is older than all the history that was read. */
  isExact: boolean
  newest: Landing
}

export interface Planning {
  folder: string
  phases: Phase[]
  hasEarlierMilestones: boolean
  tracksSummaries: boolean
}
