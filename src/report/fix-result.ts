import type { AgentUsage, AuditPlan, JudgedLine, RefusedAnswer } from './audit-results'
import type { Finding } from './report'

/** The result of `statefresh fix`. */
export interface FixResult {
  schema: 'statefresh/fix/1'
  dry_run: boolean
  /** What was replaced, or on a dry run would be. */
  fixed: FixedText[]
  /** The lines that are still false afterwards. */
  left: (Finding & {
    /** Why an agent's run left it for a person. */
    reason?: string
  })[]
  diff?: string
  /** The state files that an agent edited. Committing one counts as updating all of it, so reread these sections. */
  reread?: { path: string; sections: string[] }[]
  /** This and what follows are given only with an agent, and mean what they do in the result of `audit`. */
  plan?: AuditPlan
  usage?: AgentUsage
  recorded?: number
  refused?: RefusedAnswer[]
  overruled?: JudgedLine[]
  remaining?: number
  notes?: string[]
}

export interface FixedText {
  path: string
  line: number
  from: string
  to: string
  /** Only for an agent's edit: its reason, and files that bear the new text out. */
  why?: string
  evidence?: string[]
}
