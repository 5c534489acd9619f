import { leadingPhaseId } from '../gsd/phase-id'
import { readPhases, type Phase } from '../gsd/phases'
import { POSITION_SECTION, positionField, statedPhases } from '../gsd/position'
import type { Document } from '../markdown/document'
import { code, listOf } from '../support/words'
import type { AssertionOf } from '../write/intent'
import { cannot } from '../write/refusals'
import { isProse, phaseAssertions, planAssertions, progressAssertions } from './gsd-assertions'
import type { Verb, VerbTarget } from './run-verb'

export const advance: Verb = async (target) => {
  const state = target.ours.document
  const phases = await phasesOf(target)
  const phase = currentPhase(state, phases)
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
  return { assertions: [...position, ...progressAssertions(state, phases)] }
}

/** The number, the name and the body move together, or nothing does. */
export function moveToPhase(typedId: string, givenName: string | undefined): Verb {
  return async (target) => {
    const state = target.ours.document
    const phases = await phasesOf(target)
    const id = /\s/.test(typedId) ? undefined : leadingPhaseId(typedId.toUpperCase())
    const declared = phases.find((candidate) => candidate.id === id)
    const name = givenName ?? declared?.name
    if (id === undefined || name === undefined) {
      const known =
        listOf(
          phases.map((candidate) => candidate.id),
          'or',
        ) || 'a phase id such as 3 or 2.1'
      throw cannot(
        `The current milestone has no phase ${code(typedId)}.`,
        `Give ${known}; or name a new phase with \`--name\`.`,
      )
    }
    const phase = { folders: [], plans: [], complete: false, ...declared, id, name }
    return {
      assertions: [
        ...phaseAssertions(state, phase, phases),
        ...planAssertions(state, phase),
        ...progressAssertions(state, phases),
      ],
    }
  }
}

/** All that the disk can say. With no current phases, as between milestones, it says nothing. */
export async function syncedProgress(target: VerbTarget): Promise<AssertionOf<'field'>[]> {
  const state = target.ours.document
  const phases = await phasesOf(target)
  const phase = currentPhase(state, phases)
  return [
    ...progressAssertions(state, phases),
    ...(phase && phase.plans.length > 0 ? planAssertions(state, phase) : []),
  ]
}

function phasesOf({ project, realPath, ours, settings }: VerbTarget): Promise<Phase[]> {
  if (settings.profile !== 'gsd') {
    throw cannot(`${code(ours.path)} is not a GSD file.`, 'Name one with `--path`, or use `edit set`.')
  }
  return readPhases(project.tree, realPath, ours.document)
}

function currentPhase(state: Document, phases: Phase[]): Phase | undefined {
  const { inFrontMatter, inBody } = statedPhases(state)
  if (inFrontMatter && inBody && inFrontMatter.id !== inBody.id) return undefined
  return phases.find(({ id }) => id === (inBody ?? inFrontMatter)?.id)
}
