import type { Git } from './git'

export interface LogEntry {
  id: string
  parents: string[]
  committedAt: string
  author: string
  subject: string
  body: string
}

const FORMAT = '--format=%x00%H%x00%P%x00%cI%x00%an%x00%s%x00%b%x00'
const ENTRY = /\0(\w+)\0([^\0]*)\0([^\0]*)\0([^\0]*)\0([^\0]*)\0([^\0]*)\0/g

/** Commits with their messages. `selection` holds arguments of `git rev-list`. */
export async function readLog(git: Git, selection: string[], input?: string): Promise<LogEntry[]> {
  return parseLog(await git.text(['rev-list', '--encoding=UTF-8', FORMAT, ...selection], { input }))
}

/** Just these commits, in this order. */
export async function readLogOf(git: Git, commits: readonly string[]): Promise<LogEntry[]> {
  return commits.length === 0 ? [] : readLog(git, ['--no-walk=unsorted', '--stdin'], `${commits.join('\n')}\n`)
}

export function parseLog(output: string): LogEntry[] {
  return [...output.matchAll(ENTRY)].map((entry) => {
    const [, id = '', parents = '', committedAt = '', author = '', subject = '', body = ''] = entry
    return { id, parents: parents.split(' ').filter(Boolean), committedAt, author, subject, body }
  })
}
