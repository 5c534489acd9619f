import { normalPhaseId } from '../gsd/phase-id'
import { planningOf, type Planning } from '../gsd/planning'
import { positionField, statedPhases } from '../gsd/position'
import { verbFor } from '../state/advice'
import { code, plural } from '../support/words'
import { defineClaim, statementOn, UNCHECKED, type CheckedFile, type Outcome } from './claim'

const PLAN_OF = /^(\d+)(?: of |\/)(\d+)\b(?!.*\b(?:overall|total|project|milestone)\b)/

export const positionMismatch = defineClaim({
  id: 'position-mismatch',
  summary: "GSD's front matter and body name different phases, or the position contradicts the plans on disk.",

  find(file) {
    if (file.settings.profile !== 'gsd') return []
    const { inFrontMatter, inBody } = statedPhases(file.document)
    const field = positionField(file.document, 'Plan')
    const disagree = inFrontMatter !== undefined && inBody !== undefined && inFrontMatter.id !== inBody.id
    const line = disagree ? inBody.line : field?.line
    const statement = statementOn(file, line)
    return statement ? [{ statement, line, inFrontMatter, inBody, plan: field?.value ?? '' }] : []
  },

  lookUp: (_, { tree }, file) => planningOf(tree, file),

  judge({ statement, inFrontMatter, inBody, plan }, planning, file): Outcome {
    if (!inFrontMatter || !inBody || inFrontMatter.id === inBody.id) {
      return planning ? againstPlans(file, plan, planning, (inBody ?? inFrontMatter)?.id) : UNCHECKED
    }
    // "Phase: 1 complete; next is 2" agrees with either.
    const numbers = statement.text.replace(/ of \d+/, '').match(/\d+(?:\.\d+)*/g)
    if (numbers?.map(normalPhaseId).includes(inFrontMatter.id)) return UNCHECKED
    return {
      status: 'false',
      message: `The body is at phase ${inBody.id}, but the front matter (line ${inFrontMatter.line}) is at phase ${inFrontMatter.id}.`,
      help: `Set both with ${verbFor(file, 'edit phase <id>')}.`,
      evidence: [{ note: `line ${inFrontMatter.line} says phase ${inFrontMatter.id}`, path: file.path }],
    }
  },
})

function againstPlans(
  file: CheckedFile,
  value: string,
  { phases, tracksSummaries }: Planning,
  phaseId: string | undefined,
): Outcome {
  const phase = phases.find(({ id }) => id === phaseId)
  const [stated, plan, total] = PLAN_OF.exec(value) ?? []
  const [folder, another] = phase?.folders ?? []
  if (!phase?.plans.length || stated === undefined || folder === undefined || another !== undefined) return UNCHECKED
  const done = phase.plans.filter((candidate) => candidate.done).length
  // "Plan 2" is written both while it is under way and once it is done, and may lag by one more.
  const fitsProgress = !tracksSummaries || (Number(plan) >= done - 1 && Number(plan) <= done + 2)
  if (phase.straySummaries || (Number(total) === phase.plans.length && fitsProgress)) return UNCHECKED
  const onDisk = `${plural(phase.plans.length, 'plan')}, with ${done} done`
  return {
    status: 'false',
    message: `The position is plan ${stated}, but ${code(folder)} has ${onDisk}.`,
    help: `Run ${verbFor(file, 'edit advance')} to take the position from the disk.`,
    evidence: [{ note: onDisk, path: folder }],
    restsOn: [folder],
  }
}
