import { alreadyMerged } from './already-merged'
import { conflictMarkers } from './conflict-markers'
import { deadLink } from './dead-link'
import { deadPath } from './dead-path'
import { historyUnverified } from './history-unverified'
import { lastUpdatedMismatch } from './last-updated-mismatch'
import { lastUpdatedMissing } from './last-updated-missing'
import { maxBytes } from './max-bytes'
import { maxCommits } from './max-commits'
import { maxDays } from './max-days'
import { maxLines } from './max-lines'
import { maxShipped } from './max-shipped'
import { nearingLimit } from './nearing-limit'
import { obstacleRules } from './obstacles'
import { oldBlocker } from './old-blocker'
import { positionMismatch } from './position-mismatch'
import { progressMismatch } from './progress-mismatch'
import { proseUnchanged } from './prose-unchanged'
import { requiredSection } from './required-section'
import { reviewStale } from './review-stale'
import type { Rule } from './rule'
import { shippedBehind } from './shipped-behind'
import { stampBehind } from './stamp-behind'
import { uncheckedFile } from './unchecked-file'
import { unreadableDate } from './unreadable-date'

export const RULES: readonly Rule[] = [
  ...obstacleRules,
  unreadableDate,
  maxCommits,
  maxDays,
  conflictMarkers,
  requiredSection,
  lastUpdatedMissing,
  lastUpdatedMismatch,
  maxShipped,
  maxLines,
  maxBytes,
  nearingLimit,
  proseUnchanged,
  historyUnverified,
  uncheckedFile,
  reviewStale,
  deadLink,
  deadPath,
  alreadyMerged,
  shippedBehind,
  oldBlocker,
  progressMismatch,
  positionMismatch,
  stampBehind,
]
