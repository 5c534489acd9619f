import { adviceOn } from '../claims/advice'
import type { CheckedClaim, ClaimKind } from '../claims/claim'
import type { Statement } from '../markdown/statements'
import type { FileSettings } from '../settings/resolve'
import type { LimitName, RuleLevel } from '../settings/schema'
import type { Evidence } from '../support/evidence'
import type { FileFacts, RunFacts } from './facts'

/** What a rule saw. Settings decide how severe it is. */
export interface Observation {
  /** The value found and the value expected. */
  message: string
  /** The next step. Lines after the first are a snippet to paste. */
  help: string
  /** By default, the file being judged. */
  path?: string
  line?: number
  end_line?: number
  evidence?: Evidence[]
  /** How bad it is in each respect, so that `only-new` can tell whether a change made it worse. */
  extent?: Record<string, number>
  /** For a finding about other files too: it is inherited only if the change left its line and all of these alone. */
  restsOn?: string[]
  /** The statement that a claim rule speaks of. */
  statement?: Statement
}

/** A pure function of facts, about each file, the run as a whole, or both. */
export interface Rule {
  id: string
  /** What it detects, in one sentence. */
  summary: string
  /** Its level unless `rules` sets another. */
  level: RuleLevel | ((settings: FileSettings) => RuleLevel)
  inFile?: (file: FileFacts) => Observation[]
  inRun?: (run: RunFacts) => Observation[]
}

export function claimRule(kind: ClaimKind): Rule {
  const { id, summary } = kind
  const observe = (claim: CheckedClaim, _: number, claims: CheckedClaim[]): Observation[] => {
    if (claim.rule !== id || claim.status !== 'false') return []
    const { message, evidence, line, statement, restsOn = [] } = claim
    return [{ message, help: adviceOn(claim, claims), evidence, line, end_line: statement.endLine, restsOn, statement }]
  }
  return { id, summary, level: ({ claims }) => claims, inFile: ({ claims = [] }) => claims.flatMap(observe) }
}

/** Only the standard layout promises a shape; other profiles are held to a limit once the user has chosen it. */
export function errorWhereAgreed(limit?: LimitName): (settings: FileSettings) => RuleLevel {
  return ({ profile, chosenLimits }) =>
    profile === 'standard' || (limit !== undefined && chosenLimits.includes(limit)) ? 'error' : 'warning'
}

export function headerLine({ parsed }: FileFacts): number {
  return parsed?.header?.line ?? 1
}
