// Compares a state file's progress figures with `.planning/`. `check` reports and `sync` fixes the same ones.
import type { Document } from '../markdown/document'
import { findBodyFields } from '../markdown/fields'
import { countBefore } from '../markdown/spans'
import { phaseNamed, type Planning } from './planning'
import {
  bestScopes,
  boundsOf,
  COUNTERS,
  FIGURES,
  hasUnknownPast,
  isCounted,
  isWithin,
  percentOf,
  scopeBounds,
  recordedProgress,
  scopesOf,
  settledCounters,
  withForecast,
  type FigureBounds,
  type Progress,
} from './progress'
import { doneIn, isComplete, isExecuted, type Phase } from './phase'
import { phaseIdsIn } from './phase-id'
import { positionField, statedPhaseId } from './position'

export interface Figure {
  name: keyof Progress
  value: number
}

/** A line that gives figures. */
export interface FigureLine {
  line: number
  /** A counter of the front matter, the body's progress bar, or the running total under Performance Metrics. */
  place: 'counter' | 'bar' | 'total'
  figures: Figure[]
}

export const TOTAL_LABEL = 'Total plans completed'
export const SHARE = /(\d+)(\/| of )(\d+)(?= (plans|phases)\b)/g
const NAMES_A_PART = /\bv\d|\+|\b(?:across|previous|prior|this (?:milestone|session))\b/i

export function figureLines(state: Document): FigureLine[] {
  const recorded = recordedProgress(state.frontMatter)
  const counters = FIGURES.flatMap((name): FigureLine[] => {
    const field = state.frontMatter?.fields.find(({ key }) => key === `progress.${name}`)
    const value = recorded[name]
    return field && value !== undefined ? [{ line: field.line, place: 'counter', figures: [{ name, value }] }] : []
  })
  return [...counters, ...barLine(state), ...totalLine(state)]
}

function barLine(state: Document): FigureLine[] {
  const field = positionField(state, 'Progress') ?? positionField(state, 'Progress Bar')
  if (!field || NAMES_A_PART.test(field.value) || phaseIdsIn(field.value).length > 0) return []
  const [percent, another] = [...field.value.matchAll(/(?<![\d.])(\d+) ?%/g)]
  const shares = [...field.value.matchAll(SHARE)].flatMap(([, done, , total, unit]): Figure[] => [
    { name: unit === 'plans' ? 'completed_plans' : 'completed_phases', value: Number(done) },
    { name: unit === 'plans' ? 'total_plans' : 'total_phases', value: Number(total) },
  ])
  const figures = [...(percent && !another ? [{ name: 'percent' as const, value: Number(percent[1]) }] : []), ...shares]
  return [{ line: field.line, place: 'bar', figures }]
}

function totalLine(state: Document): FigureLine[] {
  const [field, another] = findBodyFields(state, TOTAL_LABEL)
  if (!field || another || !/^\d+$/.test(field.value)) return []
  const heading = state.headings[countBefore(state.headings, field.start) - 1]?.text ?? ''
  return NAMES_A_PART.test(heading)
    ? []
    : [{ line: field.line, place: 'total', figures: [{ name: 'completed_plans', value: Number(field.value) }] }]
}

export interface FalseFigure extends Figure {
  /** What `sync` puts there. */
  onDisk: number
  /** The phases that `onDisk` counts. */
  scope: Phase[]
}

/** The figures of the line that no way of counting gives. Undefined where the disk cannot say. */
export function falseFigures(line: FigureLine, planning: Planning, state: Document): FalseFigure[] | undefined {
  const outOfBounds = outOfBoundsIn(line, planning, state)
  if (outOfBounds === undefined) return undefined
  if (outOfBounds.length === 0) return []
  const settled = line.place === 'total' ? undefined : settledProgress(planning, state)
  const scope = settled?.scope ?? planning.phases.filter(isCounted)
  const wrong = outOfBounds.flatMap(({ name, value }) => {
    const onDisk = line.place === 'total' ? boundsOf(planning.phases, planning)[name][0] : settled?.progress[name]
    return onDisk === undefined || onDisk === value ? [] : [{ name, value, onDisk, scope }]
  })
  return wrong.length > 0 ? wrong : undefined
}

export interface SettledProgress {
  scope: Phase[]
  progress: Progress
  /** Whether a counter of the front matter changes. */
  hasMoved: boolean
  isPercentDue: boolean
}

/** The figures corrected with the least change. A true one stays as it is, whichever way it was counted. */
export function settledProgress(planning: Planning, state: Document): SettledProgress | undefined {
  const lines = figureLines(state)
  const recorded = state.frontMatter
    ? recordedProgress(state.frontMatter)
    : byName(lines.find(({ place }) => place === 'bar')?.figures ?? [])
  const settled = settledCounters(planning, recorded, statedPhaseId(state))
  if (!settled) return undefined
  const { scope, counters } = settled
  const hasMoved = state.frontMatter !== undefined && COUNTERS.some((name) => counters[name] !== recorded[name])
  const isPercentFalse = lines
    .filter(({ place }) => place === (state.frontMatter ? 'counter' : 'bar'))
    .some((line) => outOfBoundsIn(line, planning, state)?.some(({ name }) => name === 'percent'))
  // Without counters, the bar is the only record of the highest percent so far, so take its phases as unchanged.
  const remembered = { total_phases: state.frontMatter ? undefined : scope.length, ...recorded }
  const byPhases =
    counters.completed_phases >= counters.total_phases ? 100 : percentOf(scope, remembered, counters.completed_phases)
  const { completed_plans: done, total_plans: total } = counters
  // A complete phase may have gained plans since, and a new 100 would contradict the count beside it.
  const isPremature = byPhases === 100 && done < total && recorded.percent !== 100
  const measured = isPremature ? Math.min(99, Math.round((100 * done) / total)) : byPhases
  const isPercentDue = hasMoved || isPercentFalse
  const percent = isPercentDue ? measured : (recorded.percent ?? measured)
  return { scope, progress: { ...counters, percent }, hasMoved, isPercentDue }
}

function byName(figures: Figure[]): Partial<Progress> {
  return Object.fromEntries(figures.map(({ name, value }) => [name, value]))
}

function outOfBoundsIn({ place, figures }: FigureLine, planning: Planning, state: Document): Figure[] | undefined {
  const id = statedPhaseId(state)
  const scopes = scopesOf(planning)
  const phase = phaseNamed(planning, id)
  const [usual] = scopes
  if (!usual) return undefined
  const recorded = recordedProgress(state.frontMatter)
  // Between milestones, GSD starts the counters again.
  if (place === 'counter' && !recorded.total_phases && usual.every(({ isShipped }) => isShipped)) return undefined
  const readings =
    place === 'counter'
      ? bestScopes(planning, recorded, id).map(({ bounds }) => bounds)
      : [...scopes, ...(place === 'bar' && phase?.plans.length ? [[phase]] : [])].map((scope) =>
          withForecast(scopeBounds(scope, planning, byName(figures), id).bounds, scope, byName(figures)),
        )
  // During a phase, the counter may be one behind: GSD writes a plan's summary first, and the state file after.
  const lag = Number((phase ? [phase] : usual).some((other) => doneIn(other) > 0 && !isExecuted(other)))
  const allows = (bounds: FigureBounds, { name, value }: Figure): boolean => {
    const [least, most] = bounds[name]
    if (name === 'percent' && value === 100 && place === 'counter') {
      return bounds.completed_phases[1] >= bounds.total_phases[0] || usual.filter(isCounted).every(isComplete)
    }
    return isWithin([name === 'completed_plans' && value > 0 ? least - lag : least, most], value)
  }
  const whole = boundsOf(planning.phases, planning, id)
  const mayIncludeMore =
    hasUnknownPast(planning) && figures.some(({ name, value }) => name !== 'percent' && value > whole[name][1])
  if (readings.length === 0 || (place !== 'counter' && mayIncludeMore)) return undefined
  if (readings.some((bounds) => figures.every((figure) => allows(bounds, figure)))) return []
  const [counts = boundsOf(usual, planning, id)] = readings
  return figures.filter((figure) => !allows(counts, figure))
}

/** What is wrong with a value such as `2 of 5` for that phase, if anything. */
export function falsePlanPosition(value: string, phase: Phase, { tracksSummaries }: Planning): string | undefined {
  const [stated, plan, total] =
    /^\[?(\d+)\]?(?: of |\/)\[?(\d+)\b(?!.*\b(?:overall|total|project|milestone)\b)/.exec(value) ?? []
  if (stated === undefined || phase.folders.length > 1 || phase.folders[0]?.extraPlans) return undefined
  const { plans, listedPlans } = phase
  if (plans.length === 0) return isComplete(phase) && Number(plan) < (listedPlans?.done ?? 0) - 1 ? stated : undefined
  const done = doneIn(phase)
  // "Plan 2" is written both while it is under way and once it is done, and may lag by one more while work goes on.
  const fitsProgress =
    !tracksSummaries ||
    isWithin([done === plans.length ? done : done - 1, isComplete(phase) ? Infinity : done + 2], Number(plan))
  return [plans.length, listedPlans?.total].includes(Number(total)) && fitsProgress ? undefined : stated
}
