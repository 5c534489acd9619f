// The one owner of progress: every counter, percent and plan position is derived here.
import { frontMatterValue, type FrontMatter } from '../markdown/front-matter'
import type { Phase } from './phases'

export const COUNTERS = ['total_phases', 'completed_phases', 'total_plans', 'completed_plans', 'percent'] as const

export type Progress = Record<(typeof COUNTERS)[number], number>

export function recordedProgress(frontMatter: FrontMatter | undefined): Partial<Progress> {
  const values = COUNTERS.map((name) => [name, frontMatterValue(frontMatter, `progress.${name}`) ?? ''] as const)
  return Object.fromEntries(
    values.filter(([, value]) => /^\d+$/.test(value)).map(([name, value]) => [name, Number(value)]),
  )
}

/**
 * Each phase has an equal slot, filled by its share of finished plans. The percent is never 100 while a phase is
 * incomplete, and it rests rather than falls when a phase gains plans.
 */
export function progressOf(phases: readonly Phase[], recorded: Partial<Progress> = {}): Progress {
  const plans = phases.flatMap((phase) => phase.plans)
  const counters = {
    total_phases: phases.length,
    completed_phases: phases.filter((phase) => phase.complete).length,
    total_plans: plans.length,
    completed_plans: plans.filter((plan) => plan.done).length,
  }
  const percentWith = (slot: (phase: Phase) => number): number =>
    Math.round(
      (100 * phases.reduce((sum, phase) => sum + (phase.complete ? 1 : slot(phase)), 0)) / Math.max(1, phases.length),
    )

  const measured = percentWith((phase) => doneIn(phase) / Math.max(1, phase.plans.length))
  // A recorded percent that these phases cannot ever have reached is a false claim, not a high-water mark.
  const mostEverReached = percentWith((phase) => Math.min(1, doneIn(phase)))
  const { total_phases: recordedPhases, percent: mark = 0 } = recorded
  const held = recordedPhases === phases.length && mark <= mostEverReached ? mark : 0
  const cap = counters.completed_phases === phases.length ? 100 : 99
  return { ...counters, percent: Math.min(cap, Math.max(measured, held)) }
}

/** The percents that some version of GSD, or statefresh, would write for either set of counters. */
export function plausiblePercents(recorded: Partial<Progress>, onDisk: Progress): number[] {
  const share = (done: number, total: number): number => Math.round((100 * done) / Math.max(1, total))
  const shares = [{ ...onDisk, ...recorded }, onDisk].flatMap((counters) => [
    share(counters.completed_plans, counters.total_plans),
    share(counters.completed_phases, counters.total_phases),
  ])
  return [onDisk.percent, ...shares]
}

/** The first unfinished plan, or the last when all are done. Undefined for an unplanned phase. */
export function planPosition({ plans }: Phase): { plan: number; of: number } | undefined {
  if (plans.length === 0) return undefined
  return { plan: plans.findIndex((plan) => !plan.done) + 1 || plans.length, of: plans.length }
}

export function progressBar(percent: number, cells = 10): string {
  const filled = percent === 100 ? cells : Math.min(cells - 1, Math.round((percent * cells) / 100))
  return `[${'█'.repeat(filled)}${'░'.repeat(cells - filled)}]`
}

function doneIn(phase: Phase): number {
  return phase.plans.filter((plan) => plan.done).length
}
