import { leadingPhaseId } from '../gsd/phase-id'
import type { Phase } from '../gsd/phases'
import { POSITION_SECTION, positionField, positionFields, statedPhases } from '../gsd/position'
import { COUNTERS, planPosition, progressBar, progressOf, recordedProgress, type Progress } from '../gsd/progress'
import type { Document } from '../markdown/document'
import { findBodyFields } from '../markdown/fields'
import { frontMatterValue } from '../markdown/front-matter'
import { findSections } from '../markdown/sections'
import type { AssertionOf } from '../write/intent'
import { cannot } from '../write/refusals'

const PLAN_OF = /^(?:(?:\d+|\[\w\]) (?:of|de) (?:\d+|\[\w\]|TBD|\?)|\d+\/\d+|not started|[—–-]$)/i

export function phaseAssertions(state: Document, phase: Phase, phases: Phase[]): AssertionOf<'field'>[] {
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

export function planAssertions(state: Document, phase: Phase): AssertionOf<'field'>[] {
  const position = planPosition(phase)
  const rewrite = (old: string): string | undefined => {
    if (isProse(old)) return undefined
    if (!position) return planText(phase)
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

export function progressAssertions(state: Document, phases: Phase[]): AssertionOf<'field'>[] {
  if (phases.length === 0) return []
  const shown = /(\d+)%/.exec(positionField(state, 'Progress')?.value ?? '')?.[1]
  // A file without counters has only its bar to remember the high-water mark by.
  const recorded: Partial<Progress> = state.frontMatter
    ? recordedProgress(state.frontMatter)
    : { total_phases: phases.length, percent: Number(shown ?? 0) }
  const onDisk = progressOf(phases, recorded)
  // The plans of a finished phase whose folder is gone cannot be counted, so a higher record of them stands.
  const { total_plans = 0, completed_plans = 0 } = recorded
  const hasLostPlans =
    phases.some(({ complete, folders }) => complete && folders.length === 0) && total_plans > onDisk.total_plans
  const progress = hasLostPlans
    ? { ...onDisk, total_plans, completed_plans: Math.max(completed_plans, onDisk.completed_plans) }
    : onDisk
  const counters = state.frontMatter ? COUNTERS.map((name) => inFrontMatter(`progress.${name}`, progress[name])) : []
  const bar = inBody(state, 'Progress', (old) => {
    const [shownPart, cells] = /^(?:\[([^\]]*)\] ?)?\d+%/.exec(old) ?? []
    if (shownPart === undefined) return undefined
    const counts = old
      .slice(shownPart.length)
      .replace(/\d+(\/| of )\d+(?= plans)/, `${progress.completed_plans}$1${progress.total_plans}`)
      .replace(/\d+(\/| of )\d+(?= phases)/, `${progress.completed_phases}$1${progress.total_phases}`)
    return `${cells === undefined ? '' : `${progressBar(progress.percent, cells.length || 10)} `}${progress.percent}%${counts}`
  })
  return [...counters, ...bar]
}

export function isProse(plan: string | undefined): boolean {
  return plan !== undefined && !PLAN_OF.test(plan) && !/^\d+$/.test(plan)
}

function planText(phase: Phase): string {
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
