import type { FileAudit } from '../../audit/audit'
import type { Answer } from '../../audit/record'
import type { Statement } from '../../document/language/statements'
import { code, shellWord, truncate } from '../../support/words'
import { directForm, UNCHECKED, type CheckedFile, type Claim, type ClaimKind, type Outcome } from './claim'

interface AuditedClaim extends Claim {
  answer: Answer
  audit: FileAudit
}

/** One claim for each answer of an audit that still belongs to a statement of the file. */
export function verdictsIn(file: CheckedFile): AuditedClaim[] {
  const { audit } = file
  return (audit?.answeredIn(file) ?? []).flatMap(({ answer, statements }) => {
    const [statement] = statements
    const text = statements.map((each) => each.text).join(' ')
    return audit && statement && answer.verdict !== 'skip' ? [{ statement, text, key: answer.file, answer, audit }] : []
  })
}

export function ackFor({ path }: CheckedFile, { line }: Statement): string {
  return code(`statefresh audit --ack ${shellWord(`${path}:${line}`)}`)
}

const judgedFalse = directForm({
  find: (file) => verdictsIn(file).filter(({ answer }) => answer.verdict === 'false'),

  async judge({ answer, audit, statement }, { file, present }): Promise<Outcome> {
    if ((await audit.probeChanges(answer, present)).length > 0) return UNCHECKED
    return {
      confidence: 'proved',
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

export const auditFalse: ClaimKind = {
  id: 'audit-false',
  summary: 'An agent judged the line false, and the searches that showed it still hold.',
  forms: [judgedFalse],
}
