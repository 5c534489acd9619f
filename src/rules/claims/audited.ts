// The two rules that rerun what an audit left behind.
import type { FileAudit } from '../../audit/audit'
import type { Answer } from '../../audit/record'
import type { Statement } from '../../document/language/statements'
import { uniqueBy } from '../../support/collections'
import { code, shellWord, truncate } from '../../support/words'
import {
  defineSelfEvident,
  HOLDS,
  UNCHECKED,
  type CheckedFile,
  type Claim,
  type ClaimKind,
  type Outcome,
} from './claim'

interface AuditedClaim extends Claim {
  answer: Answer
  audit: FileAudit
}

function verdictsIn(file: CheckedFile): AuditedClaim[] {
  const { audit } = file
  return (audit?.answeredIn(file) ?? []).flatMap(({ answer, statements }) => {
    const [statement] = statements
    const text = statements.map((each) => each.text).join(' ')
    return audit && statement && answer.verdict !== 'skip' ? [{ statement, text, key: answer.file, answer, audit }] : []
  })
}

function ackFor({ path }: CheckedFile, { line }: Statement): string {
  return code(`statefresh audit --ack ${shellWord(`${path}:${line}`)}`)
}

const judgedFalse = defineSelfEvident({
  find: (file) => verdictsIn(file).filter(({ answer }) => answer.verdict === 'false'),

  async judge({ answer, audit, statement }, snapshot, { file }): Promise<Outcome> {
    if ((await audit.probeChanges(answer, snapshot)).length > 0) return UNCHECKED
    return {
      status: 'false',
      message: `An agent judged this false, and its evidence still holds: ${code(answer.why ?? '')}`,
      help: `Correct the line, or remove it. If the agent is wrong, run ${ackFor(file, statement)}.`,
      evidence: answer.probes.map(({ in: globs, find, results: [first] }) =>
        first
          ? { note: first.text === undefined ? 'exists' : `has ${truncate(first.text, 80)}`, path: first.path }
          : { note: `nothing in ${globs.join(', ')}${find === undefined ? '' : ` matches ${truncate(find, 80)}`}` },
      ),
    }
  },
})

const disturbed = defineSelfEvident({
  find: verdictsIn,

  async judge({ answer, audit, statement }, snapshot, { file }): Promise<Outcome> {
    const probeChanges = await audit.probeChanges(answer, snapshot)
    if (probeChanges.length === 0) return HOLDS
    const alterations = uniqueBy(await Promise.all(probeChanges.map(audit.describe)), ({ words }) => words)
    return {
      status: 'false',
      message: `${alterations.map(({ words }) => words).join('; ')}.`,
      help: `Reread the line${answer.verdict === 'false' ? ', which an agent had judged false' : ''}, and correct it. If it holds, run ${ackFor(file, statement)}.`,
      evidence: alterations.map(({ path, line }) => ({ note: 'changed since the audit', path, line })),
    }
  },
})

export const auditFalse: ClaimKind = {
  id: 'audit-false',
  summary: 'An agent judged the line false, and the searches that showed it still hold.',
  forms: [judgedFalse],
}

export const evidenceChanged: ClaimKind = {
  id: 'evidence-changed',
  summary: 'A search that an audit left for the line now gives another result.',
  onlyDoubts: true,
  opening: (isIntroduced) =>
    isIntroduced ? 'This change alters what the line rests on:' : 'What the line rests on has changed:',
  forms: [disturbed],
}
