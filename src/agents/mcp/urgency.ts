// Which items of a result an agent needs most. It goes by the fields that all results share, so no tool has rules of its own.
import { disproves } from '../../rules/registry'
import { isObject } from '../config/json'

/** The most urgent come first. A reply that has to be cut shows nothing that is `routine`. */
export const URGENCY = { falseLine: 0, problem: 1, doubt: 2, detail: 3, routine: 4 } as const

/** For lists whose items have no field that tells. */
const BY_LIST: Partial<Record<string, number>> = {
  found_false: URGENCY.falseLine,
  refused: URGENCY.problem,
  notes: URGENCY.problem,
  left_out: URGENCY.routine,
  // An audit's prompt quotes each of them.
  statements: URGENCY.routine,
}

/** `list` is the name of the field that holds the item. */
export function urgencyOf(item: unknown, list: string): number {
  const byList = BY_LIST[list]
  if (byList !== undefined || !isObject(item)) return byList ?? URGENCY.detail

  const { status, rule, severity, verdict = 'fresh', incomplete, outcome, changed_inputs: changed, profile } = item
  if (status === 'holds' || status === 'unchecked') return URGENCY.routine
  if (status === 'suspect') return URGENCY.doubt
  if (status === 'false' || (typeof rule === 'string' && disproves(rule))) return URGENCY.falseLine
  if (severity === 'error' || verdict !== 'fresh' || incomplete === true) return URGENCY.problem
  if (outcome === 'fail' || (Array.isArray(changed) && changed.length > 0)) return URGENCY.problem
  if (severity === 'warning') return URGENCY.doubt
  return profile === 'instructions' ? URGENCY.routine : URGENCY.detail
}
