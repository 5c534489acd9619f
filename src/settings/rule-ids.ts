export const STALE_RULES = ['max-commits', 'max-days'] as const

const SHAPE_RULES = [
  'conflict-markers',
  'required-section',
  'last-updated-missing',
  'last-updated-mismatch',
  'max-shipped',
  'max-lines',
  'max-bytes',
] as const

/** These mean "could not evaluate", so no setting lowers them. */
export const UNKNOWN_RULES = [
  'invalid-settings',
  'no-repository',
  'git-failed',
  'shallow-clone',
  'unknown-base',
  'no-such-file',
  'dangling-pointer',
  'unreadable-file',
  'untracked',
  'sub-repos',
  'clock-skew',
  'unreadable-date',
  'store-error',
] as const

/** Each finding of these disproves something that the file says. */
export const CLAIM_RULES = [
  'already-merged',
  'position-mismatch',
  'progress-mismatch',
  'shipped-behind',
  'dead-link',
  'dead-path',
] as const

export const WARNING_RULES = [
  ...CLAIM_RULES,
  'old-blocker',
  'stamp-behind',
  'nearing-limit',
  'prose-unchanged',
  'history-unverified',
  'unchecked-file',
  'review-stale',
] as const

/** In the order in which findings of one severity are reported. */
export const RULE_IDS = [...UNKNOWN_RULES, ...STALE_RULES, ...SHAPE_RULES, ...WARNING_RULES] as const

export type RuleId = (typeof RULE_IDS)[number]

export function isAmong<Id extends string>(ids: readonly Id[], id: string): id is Id {
  return (ids as readonly string[]).includes(id)
}
