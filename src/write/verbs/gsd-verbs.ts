import { currentPhases, phaseNamed, planningOf, type Planning } from '../../document/gsd/planning'
import { falsePlanPosition } from '../../document/gsd/figures'
import { doneIn } from '../../document/gsd/phase'
import { leadingPhaseId } from '../../document/gsd/phase-id'
import { POSITION_SECTION, positionField, statedPhaseId } from '../../document/gsd/position'
import { isCounted } from '../../document/gsd/progress'
import { snapshotOf } from '../../repository/snapshot/on-disk'
import { code, listOf } from '../../support/words'
import { cannot } from '../refusals'
import { isProse, phaseAssertions, planAssertions, progressAssertions, unfixedFigures } from './gsd-assertions'
import type { Verb, VerbPlan, VerbTarget } from './run-verb'

export const advance: Verb = async (target) => {
  const state = target.ours.document
  const planning = await planningFor(target)
  const phase = phaseNamed(planning, statedPhaseId(state))
  if (!phase) {
    throw cannot(
      "The file does not name one current phase of the roadmap's current milestone.",
      'Set it with `statefresh edit phase <id>`.',
    )
  }
  if (phase.plans.length === 0) {
    throw cannot(
      `Phase ${phase.id} has no plans on disk.`,
      'Plan it first, or move on with `statefresh edit phase <id>`.',
    )
  }
  const position = planAssertions(state, phase)
  if (position.length === 0 || isProse(positionField(state, 'Plan')?.value)) {
    throw cannot(
      'The file has no plan position that statefresh can read.',
      `Write it under ${POSITION_SECTION} as \`Plan: 1 of 3\`.`,
    )
  }
  return { assertions: [...position, ...progressAssertions(state, planning)] }
}

/** Sets the phase's number and name in the front matter and in the body together, or changes nothing. */
export function moveToPhase(typedId: string, givenName: string | undefined): Verb {
  return async (target) => {
    const state = target.ours.document
    const planning = await planningFor(target)
    const phases = planning.phases.filter(
      (phase) => !phase.isRetired && (!phase.isShipped || currentPhases(planning).includes(phase)),
    )
    const id = /\s/.test(typedId) ? undefined : leadingPhaseId(typedId.toUpperCase())
    const declared = phases.find((candidate) => candidate.id === id)
    const name = givenName ?? declared?.name
    if (id === undefined || name === undefined) {
      const ids = phases.map((candidate) => candidate.id)
      const known = listOf(ids, 'or') || 'a phase id such as 3 or 2.1'
      throw cannot(
        `The current milestone has no phase ${code(typedId)}.`,
        `Give ${known}; or name a new phase with \`--name\`.`,
      )
    }
    const phase = { plans: [], ...declared, id, name }
    return {
      assertions: [
        ...phaseAssertions(state, phase, currentPhases(planning).filter(isCounted)),
        ...planAssertions(state, phase),
        ...progressAssertions(state, planning),
      ],
    }
  }
}

/** The corrections that the files in `.planning/` prove, and the reason for each figure that is left alone. */
export async function syncedProgress(target: VerbTarget): Promise<VerbPlan> {
  const state = target.ours.document
  const planning = await planningFor(target)
  if (planning.doubt !== undefined) return { assertions: [], leftAlone: [{ name: 'progress', reason: planning.doubt }] }
  const phase = phaseNamed(planning, statedPhaseId(state))
  const plan = (positionField(state, 'Plan') ?? positionField(state, 'Current Plan'))?.value ?? ''
  const isPlanDue =
    phase !== undefined &&
    phase.plans.length > 0 &&
    ((/^(?:\[\w\]|\d+$)/.test(plan) && !/^\[\d/.test(plan)) ||
      falsePlanPosition(plan, phase, planning) !== undefined ||
      (/^not started$/i.test(plan) && doneIn(phase) > 0))
  const assertions = [...progressAssertions(state, planning), ...(isPlanDue ? planAssertions(state, phase) : [])]
  return { assertions, leftAlone: unfixedFigures(state, planning, assertions) }
}

function planningFor({ project, realPath, ours, settings }: VerbTarget): Promise<Planning> {
  if (settings.profile !== 'gsd') {
    throw cannot(`${code(ours.path)} is not a GSD file.`, 'Name one with `--path`, or use `edit set`.')
  }
  return planningOf(snapshotOf(project.tree), { realPath, document: ours.document })
}
