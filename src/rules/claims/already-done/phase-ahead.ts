// The form of `already-done` in which the disk shows a step of a GSD phase to be over.
import { phaseNamed } from '../../../document/gsd/current-work'
import { doneIn, isComplete, isExecuted, verificationOf, type Phase } from '../../../document/gsd/phase'
import { byNumbers } from '../../../document/gsd/phase-id'
import { planningOf, type Planning } from '../../../document/gsd/planning'
import { statedPhaseId, statedPhases } from '../../../document/gsd/position'
import { isCounted } from '../../../document/gsd/progress'
import { directForm, NEARLY_PROVED, UNCHECKED, type Outcome } from '../claim'
import { hasClearedWork, movedOnTo, progressOf } from '../shared/phase-facts'
import { stepsAheadIn, type Step } from './steps-ahead'

export const phaseAhead = directForm({
  find: stepsAheadIn,

  async judge({ id, statement, step, isOnlyHinted, inFrontMatter }, context): Promise<Outcome> {
    const { document } = context.file
    const planning = await planningOf(context.present, context.file)
    const phase = phaseNamed(planning, id ?? statedPhaseId(document))
    // GSD keeps the front matter up while the body rots, so the body's phase need not be the one that it means.
    const borrowsPhase = inFrontMatter && id === undefined && !statedPhases(document).inFrontMatter
    if (!phase || (borrowsPhase && fitsLaterPhase(step, phase, planning))) return UNCHECKED

    const needsMore = ['verify', 'finish', 'leave'].includes(step) && (step === 'leave' || !isOver(phase))
    const next = needsMore ? await movedOnTo(phase, planning, statement, context) : undefined
    const isPast: Record<Step, boolean> = {
      plan: phase.plans.length > 0 || isComplete(phase),
      start: doneIn(phase) > 0 || isComplete(phase),
      execute: isExecuted(phase),
      verify: isOver(phase) || (next !== undefined && isComplete(phase)),
      finish: isOver(phase) || next !== undefined || (phase.folders.length === 0 && isComplete(phase)),
      leave: next !== undefined,
    }
    // The focus may rest on a phase that has just been verified.
    const isJustOver =
      /^\W*current focus/i.test(statement.text) &&
      !phase.isShipped &&
      phase.folders.length > 0 &&
      !planning.phases.some((other) => byNumbers(other.id, phase.id) > 0 && other.plans.length > 0)
    if (!isPast[step] && !(step === 'finish' && isExecuted(phase))) return UNCHECKED
    const { words, evidence } = progressOf(phase, planning)
    const further = next && progressOf(next, planning)
    return {
      confidence: isPast[step] && !isOnlyHinted && !isJustOver ? 'proved' : NEARLY_PROVED,
      message: `Phase ${phase.id} is shown as ${SHOWN_AS[step]}, but it ${words}${further ? `, and phase ${next.id} ${further.words}` : ''}.`,
      help: 'Say what is next now, or remove the line.',
      evidence: [...evidence, ...(further?.evidence ?? [])],
    }
  },
})

const SHOWN_AS: Record<Step, string> = {
  plan: 'yet to be planned',
  start: 'yet to start',
  execute: 'yet to be carried out',
  verify: 'waiting for verification',
  finish: 'ahead or under way',
  leave: 'the current one',
}

/** Whether a phase is finished, and the step is true of where the work has got to since. */
function fitsLaterPhase(step: Step, phase: Phase, { phases }: Planning): boolean {
  if (!isExecuted(phase) && !isComplete(phase)) return false
  const live = phases.filter((other) => other !== phase && isCounted(other) && !other.isShipped)
  const later = live.filter((other) => phase.isShipped || byNumbers(other.id, phase.id) > 0)
  if (step === 'verify') return later.some((other) => isExecuted(other) && !isOver(other))
  const open = later.filter((other) => !isExecuted(other) && !isComplete(other))
  if (step === 'plan' || step === 'start') return open.length > 0 && open.every((other) => doneIn(other) === 0)
  return open.some((other) => other.plans.length > 0 || hasClearedWork(other))
}

function isOver(phase: Phase): boolean {
  return isExecuted(phase) && (phase.isShipped || verificationOf(phase) !== undefined)
}
