import type { AgentUsage, JudgedLine } from './audit-results'
import type { FixResult } from './fix-result'
import type { Evidence } from '../support/remark'

/** What the Action's pull request holds, as its reader needs it. */
export interface PullRequestContent {
  /** The commit that it is built on. */
  base: string
  corrections: ShownCorrection[]
  /** The identical files that get the same corrections. */
  copies: string[]
  /** The lines that are still false with it. */
  left: FixResult['left']
  overruled: JudgedLine[]
  /** How many statements get a new answer. */
  answered: number
  /** How many are still to be audited. */
  unread: number
  usage?: AgentUsage
}

export interface ShownCorrection {
  path: string
  line: number
  /** The text that changes, and the rest of its first and last line. */
  head: string
  from: string
  to: string
  tail: string
  why: string
  evidence: Pick<Evidence, 'commit' | 'path'>[]
}
