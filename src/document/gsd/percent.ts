import { sum } from '../../support/collections'
import { doneIn, isComplete, type Phase } from './phase'

/**
 * Each phase has an equal slot, filled by its share of finished plans. The percent is never 100 while a phase is
 * incomplete, and it rests rather than falls when a phase gains plans.
 */
export function percentOf(
  phases: readonly Phase[],
  recorded: { total_phases?: number; percent?: number } = {},
  completed = phases.filter(isComplete).length,
): number {
  if (completed >= phases.length) return 100
  const measured = percentWith(phases, completed, (phase) => doneIn(phase) / Math.max(1, phase.plans.length))
  const { total_phases: recordedPhases, percent: mark = 0 } = recorded
  // A recorded percent that these phases cannot ever have reached is a false claim, not a high-water mark.
  const isHeld = recordedPhases === phases.length && mark <= Math.min(99, mostEverReached(phases, completed))
  return Math.min(99, Math.max(measured, isHeld ? mark : 0))
}

export function mostEverReached(phases: readonly Phase[], completed = 0): number {
  return percentWith(phases, completed, (phase) => Math.min(1, doneIn(phase)))
}

function percentWith(phases: readonly Phase[], completed: number, slot: (phase: Phase) => number): number {
  const filled = sum(phases, (phase) => (isComplete(phase) ? 1 : slot(phase)))
  return Math.round((100 * Math.max(completed, filled)) / Math.max(1, phases.length))
}

export function progressBar(percent: number, cells = 10): string {
  const filled = percent === 100 ? cells : Math.min(cells - 1, Math.round((percent * cells) / 100))
  return `[${'█'.repeat(filled)}${'░'.repeat(cells - filled)}]`
}
