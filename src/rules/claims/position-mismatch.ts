import { posix } from 'node:path'
import { phaseNamed, planningOf, succeedingMilestone } from '../../document/gsd/planning'
import { falsePlanPosition } from '../../document/gsd/figures'
import { versionIn } from '../../document/gsd/milestones'
import { doneIn, isComplete, isExecuted } from '../../document/gsd/phase'
import { byNumbers, isBacklog, leadingPhaseId, normalPhaseId, phaseIdsIn } from '../../document/gsd/phase-id'
import { statedPhaseId, statedPhases } from '../../document/gsd/position'
import { hasUnknownPast, isCounted, scopesOf } from '../../document/gsd/progress'
import { says } from '../../document/language/says'
import { verbFor } from '../../document/state/advice'
import { code, plural } from '../../support/words'
import { directForm, statementOn, UNCHECKED, type ClaimKind, type Outcome } from './claim'
import { fieldsNamed, movedOnTo, progressOf } from './shared/phase-facts'

const ALL_COMPLETE =
  /\b(?:milestone|project|all (?:\d+ )?phases)(?: is| are)?[ _](?:completed?|done)\b|^\W*all complete/i

const milestone = directForm({
  find: (file) =>
    fieldsNamed(file, 'Milestone', 'Current milestone', 'Current focus')
      .filter(({ value }) => /^\W*(?:Milestone )?v?\d/i.test(value) && !/\bnext\b/i.test(value))
      .filter(({ value }) => versionIn(value) !== undefined && !/v\d.*[\s(]v\d/.test(value))
      // A line that says that its milestone is over does not give it as the one under way.
      .filter(({ value }) => !says('released', value)),

  async judge({ value, inFrontMatter }, { file, present }): Promise<Outcome> {
    const planning = await planningOf(present, file)
    const stated = versionIn(value)
    const next = succeedingMilestone({ ...planning, statedMilestone: stated })
    if (next === undefined) return UNCHECKED
    return {
      confidence: 'proved',
      message: `The milestone is given as ${code(stated ?? '')}, but that has shipped, and ${next} has followed it.`,
      help: inFrontMatter ? `Run ${verbFor(file, `edit set milestone ${next}`)}.` : `Name ${next} here.`,
      evidence: [{ note: `${next} is the newest milestone`, path: posix.join(planning.home, 'ROADMAP.md') }],
    }
  },
})

const disagreement = directForm({
  find(file) {
    const { inFrontMatter, inBody } = statedPhases(file.document)
    const statement = file.settings.profile === 'gsd' ? statementOn(file, inBody?.line) : undefined
    return statement && inFrontMatter && inBody && inFrontMatter.id !== inBody.id
      ? [{ statement, line: inBody.line, key: `${inFrontMatter.id} ${inBody.id}`, inFrontMatter, inBody }]
      : []
  },

  judge({ statement, inFrontMatter, inBody }, { file }): Outcome {
    // "Phase: 1 complete; next is 2" agrees with either.
    const numbers = statement.text.replace(/ of \d+/, '').match(/\d+(?:\.\d+)*/g)
    if (numbers?.map(normalPhaseId).includes(inFrontMatter.id)) return UNCHECKED
    const [, later = inBody.id] = [inBody.id, inFrontMatter.id].sort(byNumbers)
    return {
      confidence: 'proved',
      message: `The body is at phase ${inBody.id}, but the front matter (line ${inFrontMatter.line}) is at phase ${inFrontMatter.id}.`,
      help: `Set both to the right one, as with ${verbFor(file, `edit phase ${later}`)}.`,
      evidence: [{ note: `line ${inFrontMatter.line} says phase ${inFrontMatter.id}`, path: file.path }],
    }
  },
})

const phase = directForm({
  find: (file) =>
    fieldsNamed(file, 'Phase', 'Current Phase', 'Active Phase').flatMap((field) => {
      const id = leadingPhaseId(field.value)
      // A line that goes on to other phases is a summary, and not one position.
      return id === undefined || phaseIdsIn(field.value).some((other) => other !== id) || /\bnext\b/i.test(field.value)
        ? []
        : [{ ...field, id }]
    }),

  async judge({ id, statement }, context): Promise<Outcome> {
    const { file } = context
    const planning = await planningOf(context.present, file)
    const stated = phaseNamed(planning, id)
    const next = stated && (await movedOnTo(stated, planning, statement, context))
    if (!stated || !next) return UNCHECKED
    const [own, other] = [progressOf(stated, planning), progressOf(next, planning)]
    return {
      confidence: 'proved',
      message: `The position is phase ${id}, which ${own.words}, and the work has moved on: phase ${next.id} ${other.words}.`,
      help: next.isShipped
        ? 'Say where the work stands now.'
        : `Move it on, as with ${verbFor(file, `edit phase ${next.id}`)}.`,
      evidence: [...own.evidence, ...other.evidence],
    }
  },
})

/** "Phase 2 of 9", where no way of counting or numbering reaches 9. */
const phaseTotal = directForm({
  find: (file) =>
    fieldsNamed(file, 'Phase', 'Current Phase').flatMap((field) => {
      const total = Number(/^\W*(?:Phase )?[\d.]+ of (\d+)\b/.exec(field.value)?.[1])
      return total > 0 ? [{ ...field, total, key: `of ${total}` }] : []
    }),

  async judge({ total }, { file, present }): Promise<Outcome> {
    const planning = await planningOf(present, file)
    const phases = planning.phases.filter(({ id }) => !isBacklog(id))
    const most = Math.max(phases.length, ...phases.map(({ id }) => Number.parseInt(id)))
    if (total <= most || !planning.hasRoadmap || scopesOf(planning).length === 0 || hasUnknownPast(planning)) {
      return UNCHECKED
    }
    return {
      confidence: 'proved',
      message: `The position counts ${total} phases, but the roadmap has ${phases.length}, without its backlog.`,
      help: 'Correct the total.',
      evidence: [{ note: `has ${plural(phases.length, 'phase')}`, path: posix.join(planning.home, 'ROADMAP.md') }],
    }
  },
})

const plan = directForm({
  find: (file) => fieldsNamed(file, 'Plan').filter(({ inFrontMatter }) => !inFrontMatter),

  async judge({ value }, { file, present }): Promise<Outcome> {
    const planning = await planningOf(present, file)
    const current = phaseNamed(planning, statedPhaseId(file.document))
    const stated = current && falsePlanPosition(value, current, planning)
    if (!current || stated === undefined) return UNCHECKED
    const { words, evidence } = progressOf(current, planning)
    const count =
      current.plans.length > 0 ? `has ${plural(current.plans.length, 'plan')}, with ${doneIn(current)} done` : words
    return {
      confidence: 'proved',
      message: `The position is plan ${stated}, but phase ${current.id} ${count}.`,
      help:
        current.plans.length > 0 && planning.doubt === undefined
          ? `Run ${verbFor(file, 'sync')} to take the position from the disk.`
          : 'Say where the work stands now.',
      evidence,
    }
  },
})

const completion = directForm({
  find(file) {
    const fields = fieldsNamed(file, 'Status', 'Stopped at')
    const isSaidInBody = fields.some(({ value, inFrontMatter }) => !inFrontMatter && ALL_COMPLETE.test(value))
    // GSD also writes `completed` for a single phase.
    return fields.flatMap((field) => {
      const isOneWord = /^completed?\s*[✓✔✅☑]?$/i.test(field.value)
      return isOneWord || ALL_COMPLETE.test(field.value)
        ? [{ ...field, mayMeanThePhase: isOneWord && !isSaidInBody }]
        : []
    })
  },

  async judge({ value, mayMeanThePhase }, { file, present }): Promise<Outcome> {
    const planning = await planningOf(present, file)
    const scope = scopesOf(planning)[0] ?? []
    const open = scope.find((other) => isCounted(other) && !other.isShipped && !isComplete(other) && !isExecuted(other))
    if (!open || !planning.tracksSummaries) return UNCHECKED
    const version = versionIn(value)
    const stated = phaseNamed(planning, statedPhaseId(file.document))
    const isPhaseDone =
      succeedingMilestone(planning) === undefined && (!stated || isExecuted(stated) || doneIn(stated) > 0)
    if ((version !== undefined && version !== open.milestone) || (mayMeanThePhase && isPhaseDone)) return UNCHECKED
    const { words, evidence } = progressOf(open, planning)
    return {
      confidence: 'proved',
      message: `The work is called complete, but phase ${open.id} ${words}.`,
      help: 'Say where the work stands, or retire that phase in the roadmap.',
      evidence,
    }
  },
})

export const positionMismatch: ClaimKind = {
  id: 'position-mismatch',
  summary: "GSD's milestone, status, phase or plan contradicts the disk, or the rest of the file.",
  forms: [milestone, disagreement, phase, phaseTotal, plan, completion],
}
