import { nulSeparated, type Git } from './git'

export interface LogEntry {
  id: string
  parents: string[]
  committedAt: string
  author: string
  subject: string
  body: string
}

const FIELDS = ['%H', '%P', '%cI', '%an', '%s', '%b']

export async function readLog(git: Git, selection: string[], input?: string): Promise<LogEntry[]> {
  const format = `--format=${FIELDS.map((field) => `%x00${field}`).join('')}%x00`
  return parseLog(await git.text(['rev-list', '--encoding=UTF-8', format, ...selection], { input }))
}

/** Just these commits, in this order. */
export async function readLogOf(git: Git, commits: readonly string[]): Promise<LogEntry[]> {
  return commits.length === 0 ? [] : readLog(git, ['--no-walk=unsorted', '--stdin'], `${commits.join('\n')}\n`)
}

export function parseLog(output: string): LogEntry[] {
  const values = nulSeparated(output)
  const stride = FIELDS.length + 1
  return Array.from({ length: Math.floor(values.length / stride) }, (_, index) => {
    const [, id = '', parents = '', committedAt = '', author = '', subject = '', body = ''] = values.slice(
      index * stride,
      (index + 1) * stride,
    )
    return { id, parents: parents.split(' ').filter(Boolean), committedAt, author, subject, body }
  })
}
