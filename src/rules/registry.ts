// Every rule, in the order in which findings of one severity are reported.
import type { RuleName } from '../settings/config'
import type { FileSettings } from '../settings/resolve'
import type { RuleLevel } from '../settings/schema'
import { alreadyDone } from './claims/already-done/index'
import { likelyDone } from './claims/already-done/likely-done'
import { alreadyMerged } from './claims/already-merged'
import { auditFalse } from './claims/audit-false'
import type { ClaimKind, Confidence } from './claims/claim'
import { deadLink } from './claims/dead-link'
import { deadPath } from './claims/dead-path/index'
import { deadScript } from './claims/dead-script/index'
import { deadSymbol } from './claims/dead-symbol'
import { evidenceChanged } from './claims/evidence-changed'
import { movedOn } from './claims/moved-on'
import { oldBlocker } from './claims/old-blocker'
import { outdatedFigure } from './claims/outdated-figure/index'
import { positionMismatch } from './claims/position-mismatch'
import { progressMismatch } from './claims/progress-mismatch'
import { shippedBehind } from './claims/shipped-behind'
import { stampBehind } from './claims/stamp-behind'
import { historyUnverified, maxCommits, maxDays, nearingLimit, proseUnchanged } from './file/age'
import { obstacleRules, stateFileRemoved, storeErrorRule, uncheckedFile } from './file/discovery'
import { conflictMarkers, lastUpdatedMismatch, lastUpdatedMissing, requiredSection, unreadableDate } from './file/shape'
import { brokenSymlinks, copiesDiffer, truncated } from './file/loading'
import { reviewFailed, reviewStale } from './file/reviews'
import { maxBytes, maxLines, maxShipped } from './file/size'
import { claimRule, type Rule } from './rule'

/** These mean "could not evaluate". No setting lowers them, except the one for an unreadable date, since the other checks still run then. */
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

/** These only guess, so they run only for a reader who asks. */
export const SUSPECT_KINDS: readonly ClaimKind[] = [
  { id: 'already-done', summary: 'A later commit looks like work that the file lists as open.', forms: [likelyDone] },
  {
    id: 'moved-on',
    summary: 'A line describes work in progress, and many commits have landed since it was written.',
    forms: [movedOn],
  },
]

const WARNINGS = [
  nearingLimit,
  proseUnchanged,
  historyUnverified,
  uncheckedFile,
  stateFileRemoved,
  copiesDiffer,
  truncated,
  reviewFailed,
  reviewStale,
]

export const RULES: readonly (Rule & RuleName)[] = [
  ...UNKNOWN,
  ...STALE,
  ...SHAPE,
  ...CLAIM_KINDS.map((kind) => ({ ...claimRule(kind), inRun: kind === deadLink ? brokenSymlinks : undefined })),
  ...WARNINGS,
].map((rule) => ({ ...rule, isFixed: UNKNOWN.includes(rule) && rule !== unreadableDate }))

/** The verdict that an error of this rule forces. */
export function verdictOfRule(id: string): 'unknown' | 'stale' | 'nonconformant' {
  const isIn = (rules: Rule[]): boolean => rules.some((rule) => rule.id === id)
  return isIn(UNKNOWN) ? 'unknown' : isIn(STALE) ? 'stale' : 'nonconformant'
}

/** The confidence of a rule's findings. Undefined for a rule about a file as a whole. */
export function confidenceOf(id: string): Confidence | undefined {
  const kind = CLAIM_KINDS.find((other) => other.id === id)
  return kind && (kind.confidence ?? 'proved')
}

/** Whether each finding of the rule shows a statement to be false. */
export function disproves(id: string): boolean {
  return confidenceOf(id) === 'proved'
}

/** The level of one claim rule for a file. */
export function claimLevel(settings: FileSettings, id: string): RuleLevel {
  const rule = RULES.find((other) => other.id === id)
  return rule ? levelOf(rule, settings) : settings.claims
}

export function levelOf({ id, level }: Rule, settings: FileSettings): RuleLevel {
  return settings.rules[id] ?? (typeof level === 'function' ? level(settings) : level)
}
