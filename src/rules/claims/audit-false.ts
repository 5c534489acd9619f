import type { FileAudit } from '../../audit/audit'
import type { Answered } from '../../audit/subjects'
import type { Statement } from '../../document/language/statements'
import { code, shellWord, truncate } from '../../support/words'
import { directForm, UNCHECKED, type CheckedFile, type Claim, type ClaimKind, type Outcome } from './claim'

interface AuditedClaim extends Claim, Answered {
  audit: FileAudit
}

/** One claim for each answer of an audit that still belongs to a statement of the file. */
export function verdictsIn(file: CheckedFile): AuditedClaim[] {
  const { audit } = file
  return (audit?.answeredIn(file) ?? []).flatMap((answered) => {
    const { answer, statements } = answered
    const [statement, last] = [statements[0], statements.at(-1)]
    if (!audit || !statement || !last || answer.verdict === 'skip') return []
    const text = statements.map((each) => each.text).join(' ')
    const key = answer.statements[0]?.id ?? ''
    return [{ ...answered, audit, statement, text, key, start: statement.start, end: last.end, endLine: last.endLine }]
  })
}

export function ackFor({ path }: CheckedFile, { line }: Statement): string {
  return code(`statefresh audit --ack ${shellWord(`${path}:${line}`)}`)
}

const judgedFalse = directForm({
  find: (file) => verdictsIn(file).filter(({ answer, drift }) => answer.verdict === 'false' && drift !== 'edited'),

  async judge({ answer, audit, statement }, { file, present }): Promise<Outcome> {
    if ((await audit.probeChanges(answer, present)).length > 0) return UNCHECKED
    // An audit on a branch may give new evidence against a line that the base reports already.
    const earlier = (await audit.atFork())?.answeredIn(file).find(({ statements }) => statements.includes(statement))
    const wasReported =
      earlier?.answer.verdict === 'false' && JSON.stringify(earlier.answer.probes) !== JSON.stringify(answer.probes)
    return {
      confidence: 'proved',
      wasThere: wasReported || undefined,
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
