import { gitFailure, literal, nulSeparated, type Git } from './git'

export interface Commit {
  id: string
  parents: string[]
  /** ISO instants, in the offsets that the commit recorded. */
  authoredAt: string
  committedAt: string
}

/** Which commits count. */
export interface Counting {
  firstParent: boolean
  scope: readonly string[]
}

export const EVERY_COMMIT: Counting = { firstParent: false, scope: [] }

const COMMIT_LINE = /^([0-9a-f]{40,64}) (\d{4,}-\S+) (\d{4,}-\S+) ?([0-9a-f ]*)$/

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

export function commitsTouching(
  git: Git,
  query: { revisions: string[]; path: string; firstParent: boolean; most?: number },
): Promise<Commit[]> {
  const options = [...firstParentOption(query), ...(query.most ? [`--max-count=${query.most}`] : [])]
  return listCommits(git, [...options, ...query.revisions, '--', literal(query.path)])
}

/** Newest first, every commit but a merge that changed one of the files or folders, on whatever branch. */
export async function editsTo(git: Git, revisions: string[], paths: readonly string[]): Promise<string[]> {
  const input = `--\n${[...new Set(paths)].map(literal).join('\n')}\n`
  const args = ['rev-list', '--no-merges', '--full-history', '--date-order', ...revisions, '--stdin']
  return (await git.text(args, { input })).split('\n').filter(Boolean)
}

export async function countCommits(
  git: Git,
  after: string,
  tip: string,
  counting: Counting,
  unlessIn: string[] = [],
): Promise<number> {
  const args = [
    'rev-list',
    '--count',
    ...firstParentOption(counting),
    `${after}..${tip}`,
    ...unlessIn.map((commit) => `^${commit}`),
    '--',
    ...counting.scope,
  ]
  const output = (await git.text(args)).trim()
  if (!/^\d+$/.test(output)) throw gitFailure(args, `unreadable count: ${output}`)
  return Number(output)
}

export function firstParentOption({ firstParent }: { firstParent: boolean }): string[] {
  return firstParent ? ['--first-parent'] : []
}

/** The commits whose version of a file holds all these phrases, in any letter case. */
export async function commitsWhoseFileHas(
  git: Git,
  commits: string[],
  path: string,
  phrases: string[],
): Promise<string[]> {
  const search = [
    'grep',
    '--no-color',
    '-l',
    '-z',
    '-i',
    '-F',
    '--all-match',
    ...phrases.flatMap((phrase) => ['-e', phrase]),
  ]
  const output = await git.lookUp([...search, ...commits, '--', literal(path)])
  return nulSeparated(output ?? '').map((name) => name.slice(0, name.indexOf(':')))
}
