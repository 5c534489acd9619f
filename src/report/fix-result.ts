import type { Finding } from './report'

/** The result of `statefresh fix`. */
export interface FixResult {
  schema: 'statefresh/fix/1'
  dry_run: boolean
  /** What was replaced, or on a dry run would be. */
  fixed: { path: string; line: number; from: string; to: string }[]
  /** The lines that are still false afterwards. */
  left: Finding[]
  diff?: string
}
