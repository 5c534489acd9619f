import type { PhaseFolder, Plan } from './phase-folder'
import type { ListedPhase } from './roadmap'

export interface Phase extends ListedPhase {
  /** False for a folder that the roadmap does not mention. */
  isListed: boolean
  isArchived: boolean
  /** Usually one. None where the phase is unplanned, or was done without one. */
  folders: PhaseFolder[]
  plans: Plan[]
  /** The milestone that each source gives it, where they disagree. The roadmap may give it none. */
  dispute?: { roadmap: string | undefined; folders: string }
}

/** Used in place of a version where a source says only that the phase's milestone has not shipped. */
export const UNSHIPPED = 'unshipped'

export function doneIn({ plans }: Pick<Phase, 'plans'>): number {
  return plans.filter(({ summary }) => summary).length
}

export function verificationOf({ folders }: Phase): string | undefined {
  return folders.find(({ verification }) => verification)?.verification
}

/** As in GSD: verified, or marked complete in the roadmap. So is a shipped milestone's phase with a finished plan. */
export function isComplete(phase: Phase): boolean {
  return phase.isMarkedComplete || verificationOf(phase) !== undefined || (phase.isShipped && doneIn(phase) > 0)
}

/** Every plan is done, though the phase may await verification. False if a complete phase has gained plans. */
export function isExecuted(phase: Phase): boolean {
  const { plans, listedPlans, isShipped } = phase
  if (plans.length === 0 || isShipped) return isComplete(phase)
  return doneIn(phase) === plans.length && (isComplete(phase) || plans.length >= (listedPlans?.total ?? 0))
}
