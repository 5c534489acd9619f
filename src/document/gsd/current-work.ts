import { isComplete, isExecuted, type Phase } from './phase'
import { byNumbers, isBacklog } from './phase-id'
import type { Planning } from './planning'

/** The phase with that number. Undefined if it may belong to a milestone that the roadmap does not list yet. */
export function phaseNamed(
  { phases, milestones, statedMilestone }: Planning,
  id: string | undefined,
): Phase | undefined {
  const withSameId = phases.filter((phase) => phase.id === id && !phase.isRetired)
  const live = phases.filter(({ isShipped, isListed }) => !isShipped && isListed)
  const inPlay = withSameId.find(({ isShipped }) => !isShipped)
  if (inPlay) return inPlay
  const isStatedOver = milestones.some(({ version, state }) => version === statedMilestone && state === 'shipped')
  const numbersGoOn = live.length > 0 && live.every((phase) => byNumbers(phase.id, id ?? '') > 0)
  if (statedMilestone !== undefined && !isStatedOver && !numbersGoOn) return undefined
  return withSameId.toSorted((left, right) => byNumbers(left.milestone ?? '', right.milestone ?? '')).at(-1)
}

/** The milestone that has taken over from the one that the state file names, if one has. */
export function succeedingMilestone({ phases, milestones, statedMilestone, hasRoadmap }: Planning): string | undefined {
  if (!milestones.some(({ version, state }) => version === statedMilestone && state === 'shipped')) return undefined
  const hasBegun = (version: string): boolean =>
    phases.some((phase) => phase.milestone === version && phase.plans.length > 0)
  const later = milestones.filter(({ version }) => byNumbers(version, statedMilestone ?? '') > 0)
  // A lower version may be one that was never marked as shipped, so it needs both the mark and work left to do.
  const hasWorkLeft = (version: string): boolean =>
    phases.some((phase) => phase.milestone === version && !phase.isRetired && !isComplete(phase) && !isExecuted(phase))
  const underWay =
    later.find(({ version, state }) => state === 'active' || (state === undefined && hasBegun(version))) ??
    milestones.find(({ version, state }) => state === 'active' && hasWorkLeft(version))
  const shipped = later.filter(({ state }) => state === 'shipped').map(({ version }) => version)
  // Archives alone do not give the order: a project may go from v1 to v0.3.
  return underWay?.version ?? (hasRoadmap ? shipped.sort(byNumbers).at(-1) : undefined)
}

/** The phases that the counters are about: those of the milestone under way, or else of the last one. */
export function currentPhases(planning: Planning): Phase[] {
  const version = succeedingMilestone(planning) ?? planning.statedMilestone
  const counted = planning.phases.filter(({ id }) => !isBacklog(id))
  const live = counted.filter(({ isShipped }) => !isShipped)
  const own = counted.filter(({ milestone }) => milestone !== undefined && milestone === version)
  if (own.length === 0) return live
  return own.every(({ isShipped }) => isShipped) &&
    own.every(isExecuted) &&
    !live.some(({ plans, milestone }) => plans.length > 0 && milestone === undefined)
    ? own
    : counted.filter((phase) => own.includes(phase) || (live.includes(phase) && phase.milestone === undefined))
}
