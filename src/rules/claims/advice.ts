import type { CheckedClaim, Disproof } from './claim'

/** The next step, and `fix` where that would take it. It leaves a statement alone unless it can mend all that is false in it. */
export function adviceOn(claim: CheckedClaim & Disproof, claims: readonly CheckedClaim[]): string {
  const isMendable = (other: CheckedClaim): boolean => other.status !== 'false' || Boolean(other.repair?.length)
  const canBeFixed =
    claim.status === 'false' &&
    isMendable(claim) &&
    claims.every((other) => other.statement !== claim.statement || isMendable(other))
  return canBeFixed ? `${claim.help} \`statefresh fix\` makes that edit.` : claim.help
}

export const FINISHED_ADVICE = 'Remove it from the open work, or say what is left of it.'
