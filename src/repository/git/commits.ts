import { NO_CACHE, type Cache } from '../../support/cache'
import { gitFailure, literal, nulSeparated, type Git } from './git'

export interface Commit {
  id: string
  parents: string[]
  /** ISO instants, in the offsets that the commit recorded. */
  authoredAt: string
  committedAt: string
}

/** Which commits count towards a file's age. `scope` holds pathspecs, and is empty for the whole repository. */
export interface Counting {
  firstParent: boolean
  scope: readonly string[]
}

export const EVERY_COMMIT: Counting = { firstParent: false, scope: [] }

const COMMIT_LINE = /^([0-9a-f]{40,64}) (\d{4,}-\S+) (\d{4,}-\S+) ?([0-9a-f ]*)$/

/** The cache, unless a revision is a name such as `HEAD`, which may mean another commit in the next run. */
export function cacheAt(cache: Cache, ...revisions: string[]): Cache {
  return revisions.every((revision) => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(revision)) ? cache : NO_CACHE
}

/** Lists commits with `rev-list`, which, unlike `log`, ignores the user's display settings. */
export async function listCommits(git: Git, selection: string[], input?: string): Promise<Commit[]> {
  const args = ['rev-list', '--encoding=UTF-8', '--format=%H %aI %cI %P', ...selection]
  return parseCommits(await git.text(args, { input }))
}

export function parseCommits(output: string): Commit[] {
  const lines = output.split('\n').filter((line) => line !== '' && !line.startsWith('commit '))
  return lines.map((line) => {
    const [, id, authoredAt = '', committedAt = '', parents = ''] = COMMIT_LINE.exec(line) ?? []
    if (!id || Number.isNaN(Date.parse(authoredAt) + Date.parse(committedAt))) {
      throw gitFailure(['rev-list'], `unreadable commit: ${line}`)
    }
    return { id, authoredAt, committedAt, parents: parents.split(' ').filter(Boolean) }
  })
}

/** Newest first, the commits that changed a file or folder, or any of several. `revisions` may hold `rev-list` options. */
export function commitsTouching(
  git: Git,
  query: { revisions: string[]; path: string | string[]; firstParent?: boolean; most?: number },
): Promise<Commit[]> {
  const selection = [...firstParentOption(query), `--max-count=${query.most ?? -1}`, ...query.revisions]
  if (typeof query.path === 'string') return listCommits(git, [...selection, '--', literal(query.path)])
  return listCommits(git, [...selection, '--stdin'], `--\n${query.path.map(literal).join('\n')}\n`)
}

export async function countCommits(git: Git, revisions: string[], counting: Counting): Promise<number> {
  const args = ['rev-list', '--count', ...firstParentOption(counting), ...revisions, '--', ...counting.scope]
  const output = (await git.text(args)).trim()
  if (!/^\d+$/.test(output)) throw gitFailure(args, `unreadable count: ${output}`)
  return Number(output)
}

export function firstParentOption({ firstParent }: { firstParent?: boolean }): string[] {
  return firstParent ? ['--first-parent'] : []
}

/** The commits whose version of a file holds all these phrases, in any letter case. */
export async function commitsWhoseFileHas(
  git: Git,
  commits: string[],
  path: string,
  phrases: string[],
): Promise<string[]> {
  const patterns = ['-i', '-F', '--all-match', ...phrases.flatMap((phrase) => ['-e', phrase])]
  const output = await git.lookUp(['grep', '--no-color', '-l', '-z', ...patterns, ...commits, '--', literal(path)])
  return nulSeparated(output ?? '').map((name) => name.slice(0, name.indexOf(':')))
}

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
