/** What proves a finding. */
export interface Evidence {
  note: string
  /** A full hash. */
  commit?: string
  path?: string
  /** Where in that file, as it is now. */
  line?: number
}

/** What every finding says, whichever rule makes it and whichever command shows it. */
export interface Remark {
  /** The value found and the value expected. */
  message: string
  /** The next step. Lines after the first are a snippet to paste. */
  help: string
  /** What proves it, where that lies outside the file itself. */
  evidence?: Evidence[]
}
