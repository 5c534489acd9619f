import { posix } from 'node:path'
import { phaseNamed, planningOf, type Planning } from '../../../document/gsd/planning'
import { doneIn, isComplete, isExecuted, verificationOf, type Phase } from '../../../document/gsd/phase'
import { byNumbers, normalPhaseId, PHASE_ID, phaseIdsIn } from '../../../document/gsd/phase-id'
import { statedPhaseId, statedPhases } from '../../../document/gsd/position'
import { isCounted } from '../../../document/gsd/progress'
import { code } from '../../../support/words'
import { directForm, NEARLY_PROVED, UNCHECKED, type Outcome } from '../claim'
import { fieldsNamed, hasClearedWork, movedOnTo, progressOf, summariesSince } from '../shared/phase-facts'
import { stepsAheadIn, type PhaseStep } from './steps-ahead'

/** A step of a GSD phase that the file shows as ahead, and the disk as over. */
export const phaseAhead = directForm({
  find: stepsAheadIn,

  async judge({ id, statement, step, isOnlyHinted, inFrontMatter }, context): Promise<Outcome> {
    const { document } = context.file
    const planning = await planningOf(context.present, context.file)
    const phase = phaseNamed(planning, id ?? statedPhaseId(document))
    // GSD updates the front matter more often than the body, so its status may be about a later phase than the body's.
    const borrowsPhase = inFrontMatter && id === undefined && !statedPhases(document).inFrontMatter
    if (!phase || (borrowsPhase && fitsLaterPhase(step, phase, planning))) return UNCHECKED

    const needsMore = ['verify', 'finish', 'leave'].includes(step) && (step === 'leave' || !isOver(phase))
    const next = needsMore ? await movedOnTo(phase, planning, statement, context) : undefined
    const isPast: Record<PhaseStep, boolean> = {
      plan: phase.plans.length > 0 || isComplete(phase),
      start: doneIn(phase) > 0 || isComplete(phase),
      execute: isExecuted(phase),
      verify: isOver(phase) || (next !== undefined && isComplete(phase)),
      finish: isOver(phase) || next !== undefined || (phase.folders.length === 0 && isComplete(phase)),
      leave: next !== undefined,
    }
    // "Current focus" may rightly still name a phase that has just been verified.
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

const SHOWN_AS: Record<PhaseStep, string> = {
  plan: 'yet to be planned',
  start: 'yet to start',
  execute: 'yet to be carried out',
  verify: 'waiting for verification',
  finish: 'ahead or under way',
  leave: 'the current one',
}

/** Whether a phase is finished, and the step is true of where the work has got to since. */
function fitsLaterPhase(step: PhaseStep, phase: Phase, { phases }: Planning): boolean {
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

const PLAN_ID = new RegExp(String.raw`(?<![\w.-])(?!\d{4})(${PHASE_ID})-(\d{1,2})(?!\d|-\d)`)
const PHASE_FILE = new RegExp(String.raw`phases/(?:[A-Z]+-|phase-)?(${PHASE_ID})[^/\s]*/(\S*)`)

/** Where a GSD file says to carry on, once the work has gone past that. */
export const stoppedAt = directForm({
  find: (file) =>
    fieldsNamed(file, 'Stopped at', 'Last action', 'Resume file').flatMap((field) => {
      const [, folderId, name = ''] = PHASE_FILE.exec(field.value) ?? []
      const [, planPhase, plan] = PLAN_ID.exec(field.value) ?? []
      const ids = new Set([...[folderId ?? planPhase ?? []].flat().map(normalPhaseId), ...phaseIdsIn(field.value)])
      const [id] = ids
      const isInput = /(?:CONTEXT|RESEARCH|SPEC|PLAN|continue-here)\.md/.test(name)
      const saysAllDone = /milestone|all phases|quick task/i.test(field.value)
      return id === undefined || ids.size > 1 || saysAllDone
        ? []
        : [{ ...field, id, plan: plan === undefined ? undefined : Number(plan), isInput }]
    }),

  async judge({ id, plan, isInput, statement }, context): Promise<Outcome> {
    const planning = await planningOf(context.present, context.file)
    const phase = phaseNamed(planning, id)
    if (!phase) return UNCHECKED
    const [next, since] = await Promise.all([
      movedOnTo(phase, planning, statement, context),
      summariesSince(phase, statement, context),
    ])
    const own = phase.plans.find(({ number }) => number === plan)
    // Plans run in parallel, so a higher number may have finished first.
    const newer = since.find((summary) => summary !== own?.summary)
    const isUsedUp = isInput && (plan === undefined ? isExecuted(phase) : own?.summary !== undefined)
    // The last plan of a shipped phase is still where the work stopped, until something else begins.
    const isShippedPast =
      phase.isShipped && plan !== undefined && phase.plans.some(({ number = 0, summary }) => summary && number > plan)
    if (!next && newer === undefined && !isUsedUp && !isShippedPast) return UNCHECKED
    const { words, evidence } = progressOf(next ?? phase, planning)
    return {
      confidence: 'proved',
      message: `The work has gone past this point: ${next || newer === undefined ? `phase ${(next ?? phase).id} ${words}` : `${code(posix.basename(newer))} came later`}.`,
      help: 'Say where the work stopped last, or remove the line.',
      evidence: next || newer === undefined ? evidence : [{ note: 'added after this was written', path: newer }],
    }
  },
})
