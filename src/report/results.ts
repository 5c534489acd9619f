import type { Finding } from './report'

/** The result of `statefresh touch`, `sync` and each `edit` verb. */
export interface WriteResult {
  schema: `statefresh/${'touch' | 'sync' | `edit-${'set' | 'add' | 'remove' | 'archive' | 'ship' | 'phase' | 'advance' | 'apply'}`}/1`
  path: string
  dry_run: boolean
  /** The fields and sections that differ, measured by reading the file back. Empty where nothing was written. */
  updated: string[]
  /** The best-effort assertions that were not met. */
  skipped: { name: string; reason: string }[]
  /** What was moved to the archive: entries of Last Shipped, or a section's text. */
  archived: string[]
  /** From `sync`: the sections that only a person can keep true. */
  needs_review?: string[]
  /** From `sync`: the false statements that it could not correct, on their lines after the write. */
  still_false?: Finding[]
  /** The change to the state file, as a unified diff. */
  diff?: string
}

/** What every command but `check` prints with `--format json` when it cannot do its job. */
export interface FailureResult {
  schema: string
  error: {
    /** A stable name for the cause. */
    code: string
    message: string
    help: string
    path?: string
    line?: number
  }
}
