import type { Report } from './report'

/** The result of `statefresh init`. */
export interface InitResult {
  schema: 'statefresh/init/1'
  dry_run: boolean
  files: InitFile[]
  /** Why the settings are what they are. */
  reasons: string[]
  /** The gate's verdict with these files in place. */
  check: Report
  next_steps: string[]
  /** A paragraph for AGENTS.md. */
  agents_paragraph: string
}

export interface InitFile {
  path: string
  /** On a dry run, what would happen. */
  status: 'created' | 'updated' | 'kept'
  /** Absent for a file that was kept. */
  content?: string
}
