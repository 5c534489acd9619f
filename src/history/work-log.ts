import { changesBetweenEach, type FileChange } from '../git/changes'
import type { LogEntry } from '../git/log'
import type { Repository } from '../git/repository'
import { toLanding, type Landing } from './landings'

/** A commit, with the files that it changed. A merge has only its title. */
export interface Work extends Landing {
  changes: FileChange[]
}

/** What landed lately, newest first, and which of it a commit had already. */
export interface WorkLog {
  work: Work[]
  had: (commit: string) => ReadonlySet<string>
}

// Beyond this, a file is so far behind that one more match tells its reader nothing.
const MOST_COMMITS = 3000

export async function readWork({ git }: Repository, { entries, ancestry }: Log): Promise<WorkLog> {
  const recent = entries.slice(0, MOST_COMMITS)
  const steps = recent.map(({ id, parents }) => ({ to: id, from: parents.length > 1 ? id : parents[0] }))
  const changes = steps.length > 0 ? await changesBetweenEach(git, steps) : []
  return { work: recent.map((entry, index) => ({ ...toLanding(entry), changes: changes[index] ?? [] })), had: ancestry }
}

/** Some commits, newest first, and how they descend from each other. */
export interface Log {
  entries: LogEntry[]
  /** The commit and its ancestors, as far as the log reaches. */
  ancestry: (commit: string) => Set<string>
}
