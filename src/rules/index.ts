import { conflictMarkers } from './conflict-markers'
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
import { proseUnchanged } from './prose-unchanged'
import { requiredSection } from './required-section'
import { reviewStale } from './review-stale'
import type { Rule } from './rule'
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
]
