// Every counter and plan position is derived here.
import { frontMatterValue, type FrontMatter } from '../markdown/front-matter'
import { sum } from '../../support/collections'
import { currentPhases, type Planning } from './planning'
import { doneIn, isComplete, UNSHIPPED, type Phase } from './phase'
import { byNumbers, isBacklog } from './phase-id'

export const COUNTERS = ['total_phases', 'completed_phases', 'total_plans', 'completed_plans'] as const

export type Counter = (typeof COUNTERS)[number]
export type Progress = Record<Counter | 'percent', number>

/** The least and the most that a figure can truly be. Projects, and versions of GSD, differ in what they count. */
export type FigureBounds = Record<keyof Progress, [least: number, most: number]>

/** A set of phases, and the figures that it allows. */
export interface ScopeBounds {
  scope: Phase[]
  bounds: FigureBounds
}

export const FIGURES = [...COUNTERS, 'percent'] as const

export function recordedProgress(frontMatter: FrontMatter | undefined): Partial<Progress> {
  const values = FIGURES.map((name) => [name, frontMatterValue(frontMatter, `progress.${name}`) ?? ''] as const)
  return Object.fromEntries(
    values.filter(([, value]) => /^\d+$/.test(value)).map(([name, value]) => [name, Number(value)]),
  )
}

/** Each set of phases that a figure may count, the usual one first. Empty where `.planning/` is unreliable. */
export function scopesOf(planning: Planning): Phase[][] {
  const { phases, doubt, statedMilestone, milestones } = planning
  const current = currentPhases(planning)
  const isYetToBeLaidOut =
    statedMilestone !== undefined &&
    !milestones.some(({ version }) => version === statedMilestone) &&
    !current.some(({ isListed }) => isListed)
  if (doubt !== undefined || isYetToBeLaidOut) return []
  const versions = new Set(current.map(({ milestone }) => milestone))
  const newest = phases
    .map(({ milestone }) => milestone ?? '')
    .sort(byNumbers)
    .at(-1)
  return [
    current,
    ...[...versions].map((version) => current.filter(({ milestone }) => milestone === version)),
    ...(current.some(({ isShipped }) => isShipped) ? [] : [phases.filter(({ isShipped }) => !isShipped)]),
    ...(current.length === 0 ? [phases.filter(({ milestone }) => milestone === newest)] : []),
    phases.filter(({ isArchived, isShipped, folders }) => !isArchived && (!isShipped || folders.length > 0)),
    phases,
  ].filter((scope) => scope.some(isCounted))
}

/** GSD leaves out phase 0, the backlog, retired phases and those that the roadmap lacks. Some projects count them. */
export function isCounted({ id, isRetired, isListed, isShipped }: Phase): boolean {
  return id !== '0' && !isBacklog(id) && !isRetired && (isListed || isShipped)
}

export function boundsOf(
  scope: Phase[],
  { tracksSummaries }: Pick<Planning, 'tracksSummaries'>,
  reachedId?: string,
): FigureBounds {
  const counted = scope.filter(isCounted)
  const reached = scope.findLastIndex(
    (phase) => phase.id === reachedId || phase.folders.length > 0 || isComplete(phase),
  )
  // A phase without plans on disk may have been done without a folder, or its folder may have been deleted.
  const mayHideWork = (phase: Phase): boolean =>
    phase.plans.length === 0 &&
    !phase.isRetired &&
    (isComplete(phase) || (phase.folders.length === 0 && scope.indexOf(phase) < reached))
  const mostPlans = (phase: Phase): number => {
    const onDisk = phase.plans.length + sum(phase.folders, ({ extraPlans }) => extraPlans)
    return onDisk === 0 && mayHideWork(phase) && !phase.listedPlans
      ? Infinity
      : Math.max(onDisk, phase.mostListed?.total ?? 0)
  }
  const mostDone = (phase: Phase): number =>
    isComplete(phase) || mayHideWork(phase) || !tracksSummaries
      ? mostPlans(phase)
      : Math.max(
          doneIn(phase) + sum(phase.folders, ({ straySummaries }) => straySummaries.length),
          phase.mostListed?.done ?? 0,
        )
  const mayBeDone = (phase: Phase): boolean =>
    isComplete(phase) ||
    mayHideWork(phase) ||
    phase.isRetired ||
    (mostDone(phase) > 0 && mostDone(phase) >= phase.plans.length)
  const hasPlans = counted.some(({ plans }) => plans.length > 0)

  const counters = {
    total_phases: [counted.length, scope.filter(({ id }) => !isBacklog(id)).length],
    completed_phases: [
      counted.filter((phase) => isComplete(phase) && doneIn(phase) === phase.plans.length).length,
      scope.filter(mayBeDone).length,
    ],
    total_plans: [sum(counted, ({ plans }) => plans.length), sum(scope, mostPlans)],
    completed_plans: [
      sum(counted, (phase) => (hasPlans ? doneIn(phase) : (phase.listedPlans?.done ?? 0))),
      sum(scope, mostDone),
    ],
  } satisfies Omit<FigureBounds, 'percent'>
  const share = (done: number, total: number): number => Math.min(100, (100 * done) / Math.max(1, total))
  const { total_phases: phases, completed_phases: finished, total_plans: plans, completed_plans: done } = counters
  const least = Math.min(
    share(finished[0], phases[1]),
    plans[1] === Infinity || plans[1] === 0 ? 100 : share(done[0], plans[1]),
  )
  const most = Math.max(share(finished[1], phases[0]), share(done[1], plans[0]), percentOf(counted))
  // The percent never falls when a phase gains plans, so any value that these phases once reached is allowed.
  const highestReached = Math.min(99, mostEverReached(counted))
  return { ...counters, percent: [Math.floor(least) - 1, Math.max(Math.ceil(most) + 1, highestReached)] }
}

/**
 * The bounds of a scope. If the roadmap and the folders disagree on a phase's milestone, a figure that fits either
 * is true. One that fits neither is compared with the source that most of the stated figures agree with.
 */
export function scopeBounds(
  scope: Phase[],
  planning: Planning,
  stated: Partial<Progress>,
  reachedId?: string,
): ScopeBounds {
  const allows = ({ bounds }: ScopeBounds, name: keyof Progress): boolean => isWithin(bounds[name], stated[name] ?? NaN)
  const fit = (reading: ScopeBounds): number => FIGURES.filter((name) => stated[name] && allows(reading, name)).length
  const read = (phases: Phase[]): ScopeBounds => ({ scope: phases, bounds: boundsOf(phases, planning, reachedId) })
  const readings = [scope, ...disputedScopes(scope, planning)].map(read).sort((left, right) => fit(right) - fit(left))
  const [best = read(scope)] = readings
  const bounds = FIGURES.map((name) => [name, (readings.find((other) => allows(other, name)) ?? best).bounds[name]])
  return { scope: best.scope, bounds: Object.fromEntries(bounds) as FigureBounds }
}

/** The phases of the same milestones as the roadmap has them, and as the folders do. */
function disputedScopes(scope: Phase[], { phases }: Planning): Phase[][] {
  if (!phases.some(({ dispute }) => dispute)) return []
  const versions = new Set(
    scope.flatMap(({ milestone, isShipped }) => [milestone ?? [], isShipped ? [] : UNSHIPPED].flat()),
  )
  return (['roadmap', 'folders'] as const)
    .map((source) =>
      phases.filter((phase) => (phase.dispute ? versions.has(phase.dispute[source] ?? '') : scope.includes(phase))),
    )
    .filter((other) => other.some(isCounted))
}

/** Allows a higher total of plans while a phase is unplanned, since the file may count the plans that it expects. */
export function withForecast(bounds: FigureBounds, scope: Phase[], stated: Partial<Progress>): FigureBounds {
  const { total_plans: total = 0, completed_plans: done = 0 } = stated
  const isUnplanned = (phase: Phase): boolean =>
    isCounted(phase) && !phase.isShipped && !isComplete(phase) && phase.plans.length === 0
  if (total <= bounds.total_plans[1] || done > bounds.completed_plans[1] || !scope.some(isUnplanned)) return bounds
  return {
    ...bounds,
    total_plans: [bounds.total_plans[0], total],
    percent: [Math.min(bounds.percent[0], Math.floor((100 * done) / total)), bounds.percent[1]],
  }
}

export function isWithin([least, most]: [number, number], value: number): boolean {
  return least <= value && value <= most
}

/** A shipped milestone whose phases the roadmap no longer lists may have had more than its archive shows. */
export function hasUnknownPast({ milestones, phases }: Planning): boolean {
  return milestones.some(
    ({ version, state }) =>
      state === 'shipped' && !phases.some((phase) => phase.isListed && phase.milestone === version),
  )
}

/** The scopes that fit the most counters. An infinite bound fits any value, so it does not count as a fit. */
export function bestScopes(planning: Planning, recorded: Partial<Progress>, reachedId?: string): ScopeBounds[] {
  if (hasUnknownPast(planning) && (recorded.total_phases ?? 0) > planning.phases.length) return []
  const readings = scopesOf(planning).map((phases) => {
    const { scope, bounds } = scopeBounds(phases, planning, recorded, reachedId)
    const fits = COUNTERS.filter((name) => recorded[name] && isWithin(bounds[name], recorded[name]))
    const isSettled = (name: Counter): boolean =>
      bounds[name][1] < Infinity && (name !== 'completed_phases' || fits.includes('total_phases'))
    return {
      scope,
      bounds: withForecast(bounds, scope, recorded),
      fit: sum(fits.filter(isSettled), (name) => (name === 'total_phases' ? 2 : 1)),
    }
  })
  const best = Math.max(...readings.map(({ fit }) => fit))
  return best === 0 ? readings.slice(0, 1) : readings.filter(({ fit }) => fit === best)
}

/**
 * The counters made true with the least change, in the scope that they fit best. One that may be true stays, and one
 * is lowered only as far as the disk proves.
 */
export function settledCounters(
  planning: Planning,
  recorded: Partial<Progress>,
  reachedId?: string,
): { scope: Phase[]; counters: Record<Counter, number> } | undefined {
  const [best] = bestScopes(planning, recorded, reachedId)
  if (!best) return undefined
  const settle = (name: Counter): number => {
    const [[least, most], value = 0] = [best.bounds[name], recorded[name]]
    return value > most && name === 'total_phases' ? least : Math.min(most, Math.max(least, value))
  }
  const counters = Object.fromEntries(COUNTERS.map((name) => [name, settle(name)])) as Record<Counter, number>
  // Where the file counts more phases than GSD would, it counts the others too.
  const scope = best.scope.filter(
    (phase) => isCounted(phase) || (counters.total_phases > best.bounds.total_phases[0] && !isBacklog(phase.id)),
  )
  // If the file counts only some of the phases, we cannot know which, so no count is provably too high.
  const isLowered = COUNTERS.some((name) => counters[name] < (recorded[name] ?? 0))
  return isLowered && scope.length > counters.total_phases ? undefined : { scope, counters }
}

/** The first unfinished plan, or the last when all are done. Undefined for an unplanned phase. */
export function planPosition({ plans }: Pick<Phase, 'plans'>): { plan: number; of: number } | undefined {
  if (plans.length === 0) return undefined
  return { plan: plans.findIndex(({ summary }) => !summary) + 1 || plans.length, of: plans.length }
}

/**
 * Each phase has an equal slot, filled by its share of finished plans. The percent is never 100 while a phase is
 * incomplete, and it never falls when a phase gains plans.
 */
export function percentOf(
  phases: readonly Phase[],
  recorded: { total_phases?: number; percent?: number } = {},
  completed = phases.filter(isComplete).length,
): number {
  if (completed >= phases.length) return 100
  const measured = percentWith(phases, completed, (phase) => doneIn(phase) / Math.max(1, phase.plans.length))
  const { total_phases: recordedPhases, percent: mark = 0 } = recorded
  // The recorded percent is kept only if these phases can once have reached it. A higher one is simply false.
  const isHeld = recordedPhases === phases.length && mark <= Math.min(99, mostEverReached(phases, completed))
  return Math.min(99, Math.max(measured, isHeld ? mark : 0))
}

function mostEverReached(phases: readonly Phase[], completed = 0): number {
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
