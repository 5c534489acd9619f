// Every rule, in the order in which findings of one severity are reported.
import type { RuleName } from '../settings/config'
import type { FileSettings } from '../settings/resolve'
import type { RuleLevel } from '../settings/schema'
import { alreadyDone } from './claims/already-done/index'
import { alreadyMerged } from './claims/already-merged'
import { auditFalse, evidenceChanged } from './claims/audited'
import type { ClaimKind } from './claims/claim'
import { deadLink } from './claims/dead-link/index'
import { deadPath } from './claims/dead-path/index'
import { deadScript } from './claims/dead-script/index'
import { deadSymbol } from './claims/dead-symbol/index'
import { positionMismatch } from './claims/position-mismatch'
import { progressMismatch } from './claims/progress-mismatch'
import { oldBlocker } from './claims/old-blocker'
import { outdatedFigure } from './claims/outdated-figure/index'
import { shippedBehind } from './claims/shipped-behind'
import { stampBehind } from './claims/stamp-behind'
import { historyUnverified, maxCommits, maxDays, nearingLimit, proseUnchanged } from './file/age'
import { obstacleRules, stateFileRemoved, storeErrorRule, uncheckedFile } from './file/discovery'
import { lastUpdatedMismatch, lastUpdatedMissing, unreadableDate } from './file/header'
import { conflictMarkers, requiredSection } from './file/layout'
import { reviewFailed, reviewStale } from './file/reviews'
import { claimRule, type Rule } from './rule'
import { maxBytes, maxLines, maxShipped } from './file/size'

/** These mean "could not evaluate". No setting lowers them, but for the date, without which the rest still stands. */
const UNKNOWN = [...obstacleRules, unreadableDate, storeErrorRule]
const STALE = [maxCommits, maxDays]
const SHAPE = [
  conflictMarkers,
  requiredSection,
  lastUpdatedMissing,
  lastUpdatedMismatch,
  maxShipped,
  maxLines,
  maxBytes,
]

export const CLAIM_KINDS: readonly ClaimKind[] = [
  alreadyMerged,
  alreadyDone,
  positionMismatch,
  progressMismatch,
  shippedBehind,
  deadLink,
  deadPath,
  deadScript,
  deadSymbol,
  outdatedFigure,
  auditFalse,
  evidenceChanged,
  oldBlocker,
  stampBehind,
]

const WARNINGS = [
  nearingLimit,
  proseUnchanged,
  historyUnverified,
  uncheckedFile,
  stateFileRemoved,
  reviewFailed,
  reviewStale,
]

export const RULES: readonly (Rule & RuleName)[] = [
  ...UNKNOWN,
  ...STALE,
  ...SHAPE,
  ...CLAIM_KINDS.map(claimRule),
  ...WARNINGS,
].map((rule) => ({ ...rule, isFixed: UNKNOWN.includes(rule) && rule !== unreadableDate }))

/** The verdict that an error of this rule forces. */
export function verdictOfRule(id: string): 'unknown' | 'stale' | 'nonconformant' {
  const isIn = (rules: Rule[]): boolean => rules.some((rule) => rule.id === id)
  return isIn(UNKNOWN) ? 'unknown' : isIn(STALE) ? 'stale' : 'nonconformant'
}

/** Whether each finding of the rule shows a statement to be false. */
export function disproves(id: string): boolean {
  return CLAIM_KINDS.some((kind) => kind.id === id && !kind.onlyDoubts)
}

export function levelOf({ id, level }: Rule, settings: FileSettings): RuleLevel {
  return settings.rules[id] ?? (typeof level === 'function' ? level(settings) : level)
}
