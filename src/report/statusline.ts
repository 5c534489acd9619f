/** What the status line knows of a project. */
export interface StatuslineFacts {
  path?: string
  milestone?: string
  milestoneName?: string
  status?: string
  distance: Count | Silence
}

export interface Count {
  commits: number
  /** Why the count is from the file's last change. Absent where it is from the stamp. */
  fallback?: StampGap
}

export type StampGap = 'no-stamp' | 'malformed-stamp' | 'unknown-stamp' | 'diverged-stamp'

export interface Silence {
  silent:
    | StampGap
    | 'no-file'
    | 'unreadable-file'
    | 'not-own-git'
    | 'sub-repos'
    | 'rewound'
    | 'shallow'
    | 'uncommitted'
    | 'git-failed'
  detail?: string
}
