import { nulSeparated, type Git } from './git'

export interface LogEntry {
  id: string
  parents: string[]
  committedAt: string
  author: string
  subject: string
  body: string
}

/** A commit on the main line, as the piece of work that it brought. */
export interface Landing {
  commit: string
  committedAt: string
  author: string
  title: string
  pullRequest?: number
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

/** Recognises the subjects that GitHub writes for a merge commit and for a squash. */
export function toLanding({ id: commit, committedAt, author, subject, body }: LogEntry): Landing {
  const [, merged, branch] = /^Merge pull request #(\d{1,9})(?: from (\S+))?/.exec(subject) ?? []
  if (merged) {
    const title = body.split('\n').find((line) => line.trim() !== '') ?? branch ?? subject
    return { commit, committedAt, author, title: title.trim(), pullRequest: Number(merged) }
  }
  const [suffix, squashed] = / ?\(#(\d{1,9})\)$/.exec(subject) ?? []
  if (suffix === undefined) return { commit, committedAt, author, title: subject }
  return {
    commit,
    committedAt,
    author,
    title: subject.slice(0, -suffix.length) || subject,
    pullRequest: Number(squashed),
  }
}

/** The paths in which each commit differs from all its parents, from one process and without any blob. */
export async function pathsChangedBy(git: Git, commits: readonly string[]): Promise<Map<string, string[]>> {
  const changed = new Map<string, string[]>(commits.map((commit) => [commit, []]))
  if (commits.length === 0) return changed
  const args = ['diff-tree', '--stdin', '-r', '-c', '-z', '--raw', '--root', '--no-renames', '--no-abbrev']
  const output = await git.text(args, { input: `${commits.join('\n')}\n` })
  let current: string[] | undefined
  for (const [, path, commit = ''] of output.matchAll(/:[^\0]*\0([^\0]*)\0|([0-9a-f]+)\0/g)) {
    if (path === undefined) current = changed.get(commit)
    else current?.push(path)
  }
  return changed
}
