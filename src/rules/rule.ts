import type { FileSettings } from '../settings/resolve'
import type { LimitName, RuleLevel } from '../settings/schema'
import { fixCommand } from '../support/fix-command'
import type { Remark } from '../support/remark'
import { code } from '../support/words'
import type { CheckedClaim, ClaimKind, Disproof } from './claims/claim'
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
  /** For a finding about the run whose facts already say whether it was there before the change. */
  wasThere?: boolean
  /** The claim that a claim rule found false. */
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

export function claimRule({ id, summary, confidence }: ClaimKind): Rule {
  const inFile = ({ path, claims = [], settings, flags }: FileFacts): Observation[] =>
    claims.flatMap((claim) => {
      if (claim.rule !== id || claim.status !== 'false') return []
      const { evidence, line, statement } = claim
      const message = messageOf(claim)
      const ifIntroduced = claim.confidence === 'aged' ? undefined : messageOf(claim, `${path}:${line}`)
      return [
        {
          message,
          ifIntroduced,
          help: adviceOn(claim, claims, { settings, flags }),
          evidence,
          line,
          end_line: claim.endLine ?? statement.endLine,
          claim,
        },
      ]
    })
  // Changed evidence is a reason to reread a line, and no proof against it.
  const level: Rule['level'] = ({ claims }) => (confidence === 'unsupported' && claims === 'error' ? 'warning' : claims)
  return { id, summary, level, inFile }
}

/** `blamedAt` is the line's place, given where the change under review is at fault. */
export function messageOf({ confidence, message }: Disproof, blamedAt?: string): string {
  if (confidence === 'unsupported' || confidence === 'shifted') {
    return `${blamedAt ? 'This change alters the evidence for the line' : 'The evidence for the line has changed'}: ${message}`
  }
  return blamedAt ? `This change makes ${code(blamedAt)} false. ${message}` : message
}

/** The next step. It mentions `fix` only if that can repair all that is false in the statement, since it otherwise leaves it alone. */
export function adviceOn(
  claim: CheckedClaim & Disproof,
  claims: readonly CheckedClaim[],
  { settings, flags }: Pick<FileFacts, 'settings' | 'flags'>,
): string {
  const canBeFixed = [claim, ...claims].every(
    (other) => other.statement !== claim.statement || other.status !== 'false' || other.repair?.length,
  )
  if (canBeFixed) return `${claim.help} \`statefresh fix\` makes that edit.`
  // An agent edits a state file only by name, and never computes what `sync` can.
  const isForAnAgent = claim.confidence === 'proved' && !claim.help.includes('`statefresh sync')
  const needsName = isForAnAgent && settings.profile !== 'instructions'
  return needsName ? `${claim.help} ${fixCommand(flags.typedPath)} has your coding agent correct it.` : claim.help
}

/** Only the standard layout promises a shape; other profiles are held to a limit once the user has chosen it. */
export function errorWhereAgreed(limit?: LimitName): (settings: FileSettings) => RuleLevel {
  return ({ profile, chosenLimits }) =>
    profile === 'standard' || (limit !== undefined && chosenLimits.includes(limit)) ? 'error' : 'warning'
}

export function headerLine({ parsed }: FileFacts): number {
  return parsed?.header?.line ?? 1
}
