/** What the status line knows of a project. */
export interface Glance {
  path?: string
  milestone?: string
  milestoneName?: string
  status?: string
  distance: Distance | Silence
}

export interface Distance {
  commits: number
  /** Why the count is from the file's last commit. Absent where it is from the stamp. */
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
