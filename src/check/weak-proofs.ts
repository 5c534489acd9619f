// Where the repository disproves a mention, but the line may not have meant it. Such a line is only a suspect.
import type { CheckedClaim, CheckedFile, Claim, Outcome } from '../claims/claim'
import { isQuotedAt } from '../language/clause'
import { saysOf } from '../language/says'

/** Instructions teach by examples, asides and quoted samples. A state file's asides are reports like the rest. */
export function doubtingAside(outcome: Outcome, { statement, start, end }: Claim, { settings }: CheckedFile): Outcome {
  if (outcome.status !== 'false' || settings.profile !== 'instructions') return outcome
  if (start === undefined || end === undefined) return outcome
  const isAside = isQuotedAt(statement, start) || saysOf('aside', statement, { start, end })
  return isAside ? { ...outcome, status: 'suspect' } : outcome
}

export function doubtingBareNames(claims: CheckedClaim[]): CheckedClaim[] {
  const madeUp = new Set(
    claims.filter(({ isBare, status }) => isBare && status === 'unchecked').map(({ statement }) => statement),
  )
  return claims.map((claim) =>
    claim.status === 'false' && claim.isBare && madeUp.has(claim.statement) ? { ...claim, status: 'suspect' } : claim,
  )
}
