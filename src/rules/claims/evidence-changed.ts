import { uniqueBy } from '../../support/collections'
import { code } from '../../support/words'
import { ackFor, verdictsIn } from './audit-false'
import { directForm, HOLDS, UNCHECKED, type ClaimKind, type Outcome } from './claim'

const changedProbe = directForm({
  find: verdictsIn,

  async judge({ answer, audit, statement, drift }, { file, present, beforeChange }): Promise<Outcome> {
    const ack = ackFor(file, statement)
    if (drift === 'edited') {
      return {
        confidence: 'shifted',
        wasThere: true,
        message: `it was edited, and still has words that an agent judged false: ${code(answer.why ?? '')}`,
        help: `Correct those words. If the line holds now, run ${ack}, or leave it to the next audit.`,
        evidence: [],
      }
    }
    const changes = await audit.probeChanges(answer, present)
    if (changes.length === 0) return answer.probes.length > 0 ? HOLDS : UNCHECKED

    // The probes are rerun without the change too, whether the file had the line then or not. So an old answer that a
    // restored line brings back is not blamed on that. And a change to the evidence against a line may have made it true.
    const snapshots = answer.verdict === 'true' ? await beforeChange() : []
    let own = snapshots.length > 0 ? changes : []
    for (const snapshot of snapshots) own = await audit.changedSince(answer, own, snapshot)
    const described = (own.length > 0 ? own : changes).map(async (change) => {
      const { isTelling, ...rest } = await audit.describe(change, statement.text)
      // The change that first broke the probe was told. Each later one in the same place would be told again.
      const isRepeat = own.length > 0 && (await audit.failsInAny(answer, change, snapshots))
      return { ...rest, isTelling: isTelling && !isRepeat }
    })
    const shown = uniqueBy(await Promise.all(described), ({ words }) => words)
    shown.sort((left, right) => Number(right.isTelling) - Number(left.isTelling))
    const message = `${shown.map(({ words }) => words).join('; ')}.`
    return {
      confidence: shown[0]?.isTelling && answer.verdict === 'true' ? 'unsupported' : 'shifted',
      wasThere: own.length === 0,
      message,
      cause: message,
      help: `Reread the line${answer.verdict === 'false' ? ', which an agent had judged false' : ''}, and correct it if it is wrong. If it holds, you need do nothing: the next audit reads it. To settle it now, run ${ack}.`,
      evidence: shown.map(({ path, line }) => ({ note: 'changed since the audit', path, line })),
    }
  },
})

export const evidenceChanged: ClaimKind = {
  id: 'evidence-changed',
  summary: 'A search that an audit left for the line now gives another result.',
  confidence: 'unsupported',
  forms: [changedProbe],
}
