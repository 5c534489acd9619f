import { adviceOn } from './claims/advice'
import type { CheckedClaim, ClaimKind } from './claims/claim'
import { claimLevel, type FileSettings } from '../settings/resolve'
import type { LimitName, RuleLevel } from '../settings/schema'
import type { Remark } from '../support/remark'
import { code } from '../support/words'
import type { FileFacts, RunFacts } from './facts'

/** What a rule saw. Settings decide how severe it is. */
export interface Observation extends Remark {
  /** By default, the file being judged. */
  path?: string
  line?: number
  end_line?: number
  /** How bad it is in each respect, so that `only-new` can tell whether a change made it worse. */
  extent?: Record<string, number>
  /** For a finding about other files: it is inherited only if the change left all of these alone. */
  restsOn?: string[]
  /** What a claim rule speaks of. */
  claim?: CheckedClaim
  /** The message to give where the change under review caused it. Without one, no change is blamed. */
  ifIntroduced?: string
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
  const { id, summary, onlyDoubts, opening } = kind
  const inFile = ({ path, claims = [] }: FileFacts): Observation[] =>
    claims.flatMap((claim) => {
      if (claim.rule !== id || claim.status !== 'false') return []
      const { evidence, line, statement } = claim
      const message = opening ? `${opening(false)} ${claim.message}` : claim.message
      const blame = opening?.(true) ?? (onlyDoubts ? undefined : `This change makes ${code(`${path}:${line}`)} false.`)
      const ifIntroduced = blame && `${blame} ${claim.message}`
      return [
        { message, ifIntroduced, help: adviceOn(claim, claims), evidence, line, end_line: statement.endLine, claim },
      ]
    })
  return { id, summary, level: (settings) => claimLevel(settings, id), inFile }
}

/** Only the standard layout promises a shape; other profiles are held to a limit once the user has chosen it. */
export function errorWhereAgreed(limit?: LimitName): (settings: FileSettings) => RuleLevel {
  return ({ profile, chosenLimits }) =>
    profile === 'standard' || (limit !== undefined && chosenLimits.includes(limit)) ? 'error' : 'warning'
}

export function headerLine({ parsed }: FileFacts): number {
  return parsed?.header?.line ?? 1
}
