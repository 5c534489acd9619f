import type { FileFacts, RunFacts } from '../facts/facts'
import type { FileSettings } from '../settings/resolve'
import type { RuleId } from '../settings/rule-ids'
import type { LimitName, RuleLevel } from '../settings/schema'

/** What a rule saw. Settings decide how severe it is. */
export interface Observation {
  /** The value found and the value expected. */
  message: string
  /** The next step. Lines after the first are a snippet to paste. */
  help: string
  /** By default, the file being judged. */
  path?: string
  line?: number
  /** How bad it is in each respect, so that `only-new` can tell whether a change made it worse. */
  extent?: Record<string, number>
  /** For a finding about other files too: it is inherited only if the change left its line and all of these alone. */
  restsOn?: string[]
}

/** A pure function of facts, about each file, the run as a whole, or both. */
export interface Rule {
  id: RuleId
  /** What it detects, in one sentence. */
  summary: string
  /** Its level unless `rules` sets another. */
  level: RuleLevel | ((settings: FileSettings) => RuleLevel)
  inFile?: (file: FileFacts) => Observation[]
  inRun?: (run: RunFacts) => Observation[]
}

/** Only the standard layout promises a shape; other profiles are held to a limit once the user has chosen it. */
export function errorWhereAgreed(limit?: LimitName): (settings: FileSettings) => RuleLevel {
  return ({ profile, chosenLimits }) =>
    profile === 'standard' || (limit !== undefined && chosenLimits.includes(limit)) ? 'error' : 'warning'
}

export function headerLine({ shape }: FileFacts): number {
  return shape?.header?.line ?? 1
}
