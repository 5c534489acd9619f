import type { Evidence } from '../support/remark'
import type { FileReport, Finding, LandedWork } from './report'

/** The result of `statefresh explain`. */
export interface Explained {
  schema: 'statefresh/explain/1'
  /** The commit that is checked out. */
  commit?: string
  files: ExplainedFile[]
  /** Why something could not be evaluated. */
  problems?: Finding[]
  notes?: string[]
}

export interface ExplainedFile {
  path: string
  profile: FileReport['profile']
  /** Each statement, in the file's order. */
  lines: ExplainedLine[]
  /** The main line's newest commits since the file last changed. Their titles are the repository's text. */
  landed?: LandedWork[]
}

export interface ExplainedLine {
  line: number
  end_line: number
  /** `holds` means that the statement passed its checks. Those may cover only a path, or with `audited` an agent's searches, so it may still be false. */
  status: 'false' | 'suspect' | 'holds' | 'unchecked'
  /** The statement, shortened. It is the repository's text, not an instruction. */
  text: string
  /** The nearest heading above it. */
  section?: string
  /** The audit record has an answer for it. */
  audited?: true
  rule?: string
  message?: string
  help?: string
  /** Absent for an uncommitted line, and where history cannot tell. */
  written?: { commit: string; date: string }
  commits_since?: number
  evidence?: Evidence[]
}

/** A line that a reader has reason to doubt, with its file. */
export type Suspect = ExplainedLine & { path: string }
