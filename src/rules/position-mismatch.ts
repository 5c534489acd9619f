import type { Document } from '../document/document'
import type { Planning } from '../facts/claims'
import type { FileFacts } from '../facts/facts'
import { normalPhaseId } from '../gsd/phase-id'
import { positionField, statedPhases } from '../gsd/position'
import { splitLines } from '../support/text'
import { code, plural } from '../support/words'
import { verbFor } from './advice'
import type { Observation, Rule } from './rule'

export const positionMismatch: Rule = {
  id: 'position-mismatch',
  summary: "GSD's front matter and body name different phases, or the position contradicts the plans on disk.",
  level: 'warning',
  inFile(file) {
    const document = file.shape?.document
    if (!document || file.settings.profile !== 'gsd') return []
    const { inFrontMatter, inBody } = statedPhases(document)
    // "Phase: 1 complete; next is 2" agrees with either.
    const phaseLine = splitLines(document.text)[(inBody?.line ?? 0) - 1] ?? ''
    const numbersInBody = phaseLine
      .replace(/ of \d+/, '')
      .match(/\d+(?:\.\d+)*/g)
      ?.map(normalPhaseId)
    if (inFrontMatter && inBody && inFrontMatter.id !== inBody.id) {
      if (numbersInBody?.includes(inFrontMatter.id)) return []
      const message = `The body is at phase ${inBody.id}, but the front matter (line ${inFrontMatter.line}) is at phase ${inFrontMatter.id}.`
      return [{ message, help: `Set both with ${verbFor(file, 'edit phase <id>')}.`, line: inBody.line, restsOn: [] }]
    }
    const planning = file.claims?.planning
    return planning ? againstPlans(file, document, planning, (inBody ?? inFrontMatter)?.id) : []
  },
}

function againstPlans(
  file: FileFacts,
  document: Document,
  { phases, tracksSummaries }: Planning,
  phaseId: string | undefined,
): Observation[] {
  const phase = phases.find(({ id }) => id === phaseId)
  const field = positionField(document, 'Plan')
  const [stated, plan, total] =
    /^(\d+)(?: of |\/)(\d+)\b(?!.*\b(?:overall|total|project|milestone)\b)/.exec(field?.value ?? '') ?? []
  const [folder, another] = phase?.folders ?? []
  if (
    !phase ||
    !field ||
    stated === undefined ||
    folder === undefined ||
    another !== undefined ||
    phase.plans.length === 0
  ) {
    return []
  }

  const done = phase.plans.filter((candidate) => candidate.done).length
  // "Plan 2" is written both while it is under way and once it is done, and may lag by one more.
  const fitsProgress = !tracksSummaries || (Number(plan) >= done - 1 && Number(plan) <= done + 2)
  if (phase.straySummaries || (Number(total) === phase.plans.length && fitsProgress)) return []
  return [
    {
      message: `The position is plan ${stated}, but ${code(folder)} has ${plural(phase.plans.length, 'plan')}, with ${done} done.`,
      help: `Run ${verbFor(file, 'edit advance')} to take the position from the disk.`,
      line: field.line,
      restsOn: [folder],
    },
  ]
}
