import {
  falseFigures,
  figureLines,
  settledProgress,
  SHARE,
  TOTAL_LABEL,
  type FigureLine,
} from '../../document/gsd/figures'
import { boundsOf, COUNTERS, planPosition, progressBar, type Progress } from '../../document/gsd/progress'
import { doneIn, type Phase } from '../../document/gsd/phase'
import { leadingPhaseId } from '../../document/gsd/phase-id'
import type { Planning } from '../../document/gsd/planning'
import { POSITION_SECTION, positionField, positionFields, statedPhases } from '../../document/gsd/position'
import type { Document } from '../../document/markdown/document'
import { findBodyFields } from '../../document/markdown/fields'
import { frontMatterValue } from '../../document/markdown/front-matter'
import { findSections } from '../../document/markdown/sections'
import type { AssertionOf } from '../intent'
import { cannot } from '../refusals'

const PLAN_OF = /^(?:(?:\d+|\[\w\]) (?:of|de) (?:\d+|\[\w\]|TBD|\?)|\d+\/\d+|not started|[—–-]$)/i

export function phaseAssertions(
  state: Document,
  phase: Pick<Phase, 'id' | 'name' | 'plans'>,
  phases: Phase[],
): AssertionOf<'field'>[] {
  const { id, name } = phase
  requireMovablePhase(state, id)
  const last = Math.max(phases.length, parseInt(id), ...phases.map((other) => parseInt(other.id)))
  const rewrite = (old: string): string => {
    // What follows the name is about this phase, so it stays unless the phase changes.
    if (leadingPhaseId(old) === id) {
      return old.includes(name)
        ? old
        : old.replace(/\([^)]*\)|(?<=^\S+(?: of \S+))$/, (had) => `${had ? '' : ' '}(${name})`)
    }
    return /^\S+$/.test(old) ? id : `${id}${/^\S+ of /.test(old) ? ` of ${last}` : ''} (${name})`
  }
  const numbers = [...inBody(state, 'Phase', rewrite), ...inBody(state, 'Current Phase', rewrite)]
  const keys = state.frontMatter ? [inFrontMatter('current_phase', id), inFrontMatter('current_phase_name', name)] : []
  const namesAnotherPhase = (text: string | undefined): boolean => (leadingPhaseId(text ?? '') ?? id) !== id
  const [focus] = findBodyFields(state, 'Current focus').filter(
    ({ value }) => value.startsWith('Phase ') && namesAnotherPhase(value),
  )
  const refocus: AssertionOf<'field'>[] = focus
    ? [{ kind: 'field', name: focus.label, value: `Phase ${id} — ${name}`, in: 'body' }]
    : []
  // Prose about the old phase's plan would be false of the new one.
  const isMoving = namesAnotherPhase(statedPhases(state).inBody?.id)
  const replan = inBody(state, 'Plan', (old) => (isMoving && isProse(old) ? planText(phase) : undefined))
  return [...numbers, ...inBody(state, 'Current Phase Name', () => name), ...refocus, ...replan, ...keys]
}

/** Refuses where some line would go on naming the old phase. */
function requireMovablePhase(state: Document, id: string): void {
  const stated = ['Phase', 'Current Phase'].map((label) => positionFields(state, label))
  const example = '`Phase: 2 of 5 (Name)`'
  if (stated.flat().length === 0 && (findSections(state, POSITION_SECTION).length > 0 || !state.frontMatter)) {
    throw cannot(
      `${POSITION_SECTION} is free prose, which would go on naming the old phase.`,
      `Give it a line such as ${example}, then try again.`,
    )
  }
  for (const [field, ...others] of stated) {
    if (!field) continue
    const old = leadingPhaseId(field.value)
    const isTemplateSlot = /^\[\w\]/.test(field.value)
    if (old === undefined && !isTemplateSlot) {
      throw cannot(`The phase on line ${field.line} does not start with its number.`, `Write it as ${example}.`)
    }
    if (old === undefined || old === id) continue
    const repeat = others.find(({ value }) => leadingPhaseId(value) === old)
    if (repeat) {
      throw cannot(`Lines ${field.line} and ${repeat.line} both state the phase.`, 'Remove one, then try again.')
    }
  }
}

export function planAssertions(state: Document, phase: Pick<Phase, 'plans'>): AssertionOf<'field'>[] {
  const position = planPosition(phase)
  const rewrite = (old: string): string | undefined => {
    if (isProse(old)) return undefined
    if (!position) return planText(phase)
    // "2 of 3 complete" counts what is done, and not the plan at hand.
    if (/\b(?:completed?|done|executed)\b/i.test(old)) return old.replace(PLAN_OF, `${doneIn(phase)} of ${position.of}`)
    return /^\d+$/.test(old) ? String(position.plan) : old.replace(PLAN_OF, planText(phase))
  }
  return [
    ...inBody(state, 'Plan', rewrite),
    ...inBody(state, 'Current Plan', rewrite),
    ...inBody(state, 'Total Plans in Phase', () => String(phase.plans.length)),
    ...(frontMatterValue(state.frontMatter, 'current_plan') === undefined
      ? []
      : [inFrontMatter('current_plan', position?.plan ?? 'Not started')]),
  ]
}

/** Corrects the false figures. A true one stays as it is, whichever way it was counted. */
export function progressAssertions(state: Document, planning: Planning): AssertionOf<'field'>[] {
  const lines = figureLines(state)
  const isFalse = (place: FigureLine['place']): boolean =>
    lines.some((line) => line.place === place && falseFigures(line, planning, state)?.length)
  const settled = settledProgress(planning, state)
  if (!settled || (settled.scope.every(({ isShipped }) => isShipped) && !lines.some(({ place }) => isFalse(place)))) {
    return []
  }

  const { progress, hasMoved, isPercentDue } = settled
  const keys = [...COUNTERS, ...(isPercentDue ? ['percent' as const] : [])]
  const isBarDue = isFalse('bar') || (hasMoved && lines.some(({ place }) => place === 'bar'))
  const total = boundsOf(planning.phases, planning).completed_plans
  return [
    ...(state.frontMatter ? keys.map((name) => inFrontMatter(`progress.${name}`, progress[name])) : []),
    ...(isBarDue ? inBody(state, 'Progress', (old) => barText(old, progress)) : []),
    ...(isFalse('total') && total[0] === total[1]
      ? [{ kind: 'field', name: TOTAL_LABEL, value: String(total[0]), in: 'body' } as const]
      : []),
  ]
}

/** The figures that cannot be worked out, or that these assertions leave false, each with the reason. */
export function unfixedFigures(
  state: Document,
  planning: Planning,
  assertions: AssertionOf<'field'>[],
): { name: string; reason: string }[] {
  const lines = figureLines(state)
  const isUnsettled = lines.some(({ place }) => place !== 'total') && !settledProgress(planning, state)
  if (isUnsettled) return [{ name: 'progress', reason: 'The disk does not show which phases the figures count.' }]
  return lines.flatMap((line) => {
    if (line.place === 'counter' || !falseFigures(line, planning, state)?.length) return []
    const name = line.place === 'total' ? TOTAL_LABEL : 'Progress'
    if (assertions.some((assertion) => assertion.name === name)) return []
    const reason =
      line.place === 'total'
        ? `Line ${line.line} is false, but the disk does not show exactly how many plans are finished.`
        : `Line ${line.line} is false, but is not in a form that can be rewritten safely.`
    return [{ name, reason }]
  })
}

/** The progress line with new figures. Undefined if it has other text, which might then contradict them. */
function barText(old: string, progress: Progress): string | undefined {
  const rest = old.replace(/\[[^\]]*\]|\d+ ?%/g, '').replace(SHARE, '')
  if (/\d|[a-z]/i.test(rest.replace(/\b(?:plans|phases|completed?|done)\b/gi, ''))) return undefined
  return old
    .replace(/\[([^\]]*)\]/, (_, cells: string) => progressBar(progress.percent, cells.length || 10))
    .replace(/\d+(?= ?%)/, String(progress.percent))
    .replace(
      SHARE,
      (_, _done, of: string, _total, unit: 'plans' | 'phases') =>
        `${progress[`completed_${unit}`]}${of}${progress[`total_${unit}`]}`,
    )
}

export function isProse(plan: string | undefined): boolean {
  return plan !== undefined && !PLAN_OF.test(plan) && !/^\d+$/.test(plan)
}

function planText(phase: Pick<Phase, 'plans'>): string {
  const position = planPosition(phase)
  return position ? `${position.plan} of ${position.of}` : 'Not started'
}

function inFrontMatter(name: string, value: string | number): AssertionOf<'field'> {
  return { kind: 'field', name, value: String(value), in: 'front-matter' }
}

/** Rewrites a field of the body that exists, and is in a form that `rewrite` knows. */
function inBody(state: Document, name: string, rewrite: (old: string) => string | undefined): AssertionOf<'field'>[] {
  const field = positionField(state, name)
  const value = field && rewrite(field.value)
  return value === undefined ? [] : [{ kind: 'field', name, value, in: 'body' }]
}
