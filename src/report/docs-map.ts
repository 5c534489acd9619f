/** The result of `statefresh map`: facts, with no verdict. */
export interface DocsMap {
  schema: 'statefresh/map/1'
  /** The tree, from the repository root. */
  dir: string
  regions: Region[]
  /** Pages whose links could not be read. They still count as pages. */
  unreadable?: { path: string; message: string }[]
  /** With `--explain`. */
  explain?: Explanation
}

/** Both are present, or neither. */
export interface LinkedFacts {
  /** The author date of the last change to the pages. */
  pages_changed_at?: string
  /** The distinct later commits that touched a linked file. */
  code_changes_since?: number
}

export interface Region extends LinkedFacts {
  /** A top-level folder of the tree, or `.` for the pages directly in it. */
  name: string
  title: string
  page_count: number
  /** With `--pages`. */
  pages?: PageFacts[]
}

export interface PageFacts extends LinkedFacts {
  path: string
  title: string
}

export interface Explanation extends PageFacts {
  linked_files: string[]
  /** Newest first. Absent where the facts are. */
  commits?: { commit: string; date: string; subject: string; files: string[] }[]
}
