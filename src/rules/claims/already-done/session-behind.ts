// The form of `already-done` in which a GSD file says where to carry on, and the work has gone past that.
import { posix } from 'node:path'
import { phaseNamed } from '../../../document/gsd/current-work'
import { isExecuted } from '../../../document/gsd/phase'
import { normalPhaseId, PHASE_ID, phaseIdsIn } from '../../../document/gsd/phase-id'
import { planningOf } from '../../../document/gsd/planning'
import { code } from '../../../support/words'
import { directForm, UNCHECKED, type Outcome } from '../claim'
import { fieldsNamed, movedOnTo, progressOf, summariesSince } from '../shared/phase-facts'

const PLAN_ID = new RegExp(String.raw`(?<![\w.-])(?!\d{4})(${PHASE_ID})-(\d{1,2})(?!\d|-\d)`)
const PHASE_FILE = new RegExp(String.raw`phases/(?:[A-Z]+-|phase-)?(${PHASE_ID})[^/\s]*/(\S*)`)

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
