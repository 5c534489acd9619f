import { uniqueBy } from '../../support/collections'
import { ackFor, verdictsIn } from './audit-false'
import { directForm, HOLDS, type ClaimKind, type Outcome } from './claim'

const changedProbe = directForm({
  find: verdictsIn,

  async judge({ answer, audit, statement }, { file, present }): Promise<Outcome> {
    const probeChanges = await audit.probeChanges(answer, present)
    if (probeChanges.length === 0) return HOLDS
    const alterations = uniqueBy(await Promise.all(probeChanges.map(audit.describe)), ({ words }) => words)
    return {
      confidence: 'unsupported',
      message: `${alterations.map(({ words }) => words).join('; ')}.`,
      help: `Reread the line${answer.verdict === 'false' ? ', which an agent had judged false' : ''}, and correct it. If it holds, run ${ackFor(file, statement)}.`,
      evidence: alterations.map(({ path, line }) => ({ note: 'changed since the audit', path, line })),
    }
  },
})

export const evidenceChanged: ClaimKind = {
  id: 'evidence-changed',
  summary: 'A search that an audit left for the line now gives another result.',
  confidence: 'unsupported',
  forms: [changedProbe],
}
