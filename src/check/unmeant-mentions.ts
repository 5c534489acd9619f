// Where the repository disproves a mention, but the line may not have meant it. Such a line is more often true than false.
import { UNCHECKED, type CheckedClaim, type CheckedFile, type Claim, type Outcome } from '../rules/claims/claim'
import { isQuotedAt } from '../document/language/clause'
import { saysOf } from '../document/language/says'

export function unlessUnmeant(outcome: Outcome, claim: Claim, { settings }: CheckedFile): Outcome {
  if (outcome.status !== 'false') return outcome
  // Instructions teach by examples and samples. A state file's asides are reports like the rest.
  const isUnmeant = tellsOfRename(claim, outcome.successor) || (settings.profile === 'instructions' && isAside(claim))
  return isUnmeant ? UNCHECKED : outcome
}

function tellsOfRename({ statement }: Claim, successor: string | undefined): boolean {
  const codeSpans = statement.text.match(/`[^`]*`/g) ?? []
  return successor !== undefined && codeSpans.some((span) => span.split(/[`\s()]/).includes(successor))
}

function isAside({ statement, start, end }: Claim): boolean {
  if (start === undefined || end === undefined) return false
  return isQuotedAt(statement, start) || saysOf('aside', statement, { start, end })
}

export function doubtingBareNames(claims: CheckedClaim[]): CheckedClaim[] {
  const madeUp = new Set(
    claims.filter(({ isBare, status }) => isBare && status === 'unchecked').map(({ statement }) => statement),
  )
  return claims.map((claim) =>
    claim.status === 'false' && claim.isBare && madeUp.has(claim.statement) ? { ...claim, ...UNCHECKED } : claim,
  )
}
