import { commitsTouching, firstParentOption, listCommits, type Commit, type Counting } from '../../git/commits'
import type { Repository } from '../../git/repository'
import { reachable, remember } from '../../../support/collections'
import { saysTheSame } from '../../../document/change'
import { findLastChange } from '../last-change'

/** How stale a file was at some commit. */
export interface Staleness {
  commits: number
  changedAt: string
}

/** A period during which one commit was the tip. */
export interface Period {
  from: number
  until: number
  /** Undefined where the file did not exist under its present name. */
  read: () => Promise<Staleness | undefined>
}

export interface TimelineQuery {
  tip: string
  path: string
  counting: Counting
  from: Date
  until: Date
}

/**
 * The main line's history, oldest first. Only a commit that changed the file is measured with git, and only when
 * asked; each later one adds the commits that it brought in.
 */
export async function timeline(repository: Repository, query: TimelineQuery): Promise<Period[]> {
  const { git } = repository
  const { tip, path, counting } = query
  const [from, until] = [query.from.getTime(), query.until.getTime()]
  const latestBefore = ['--max-count=1', `--min-age=${Math.max(0, Math.floor(from / 1000))}`]
  const [start] = await listCommits(git, ['--first-parent', ...latestBefore, tip, '--'])
  const range = start ? `${start.id}..${tip}` : tip
  const selection = [...firstParentOption(counting), range, '--']
  const [commits, touching, inScope] = await Promise.all([
    listCommits(git, selection),
    commitsTouching(git, { revisions: [range], path, firstParent: true }),
    counting.scope.length > 0 ? listCommits(git, [...selection, ...counting.scope]) : undefined,
  ])
  const changes = new Set(touching.map(({ id }) => id))
  const counted = new Set((inScope ?? commits).map(({ id }) => id))
  const readings = new Map<string, Promise<Staleness | undefined>>()

  const periods: Period[] = []
  let anchor: Commit | undefined
  let added = 0
  for (const { commit, brought } of [...(start ? [{ commit: start, brought: [] }] : []), ...mainLine(commits, tip)]) {
    const isAnchor = commit === start || changes.has(commit.id)
    added = isAnchor ? 0 : added + brought.filter((id) => counted.has(id)).length
    if (isAnchor) anchor = commit
    const [measured, since] = [anchor, added]
    const previous = periods.at(-1)
    // A commit can be dated before its parent, but a period must not start before the previous one.
    const landedAt = Math.max(Date.parse(commit.committedAt), previous?.from ?? from)
    if (landedAt > until) break
    if (previous) previous.until = landedAt
    const read = async (): Promise<Staleness | undefined> => {
      const reading =
        measured && (await remember(readings, measured.id, () => stalenessAt(repository, measured, query)))
      return reading && { ...reading, commits: reading.commits + since }
    }
    periods.push({ from: landedAt, until, read })
  }
  return periods
}

/** The first-parent line, oldest first, with the commits that each step made reachable. */
function mainLine(commits: Commit[], tip: string): { commit: Commit; brought: string[] }[] {
  const byId = new Map(commits.map((commit) => [commit.id, commit]))
  const line: Commit[] = []
  for (let commit = byId.get(tip); commit; commit = byId.get(commit.parents[0] ?? '')) line.push(commit)
  const unseen = new Map(commits.map(({ id, parents }) => [id, parents]))
  const takeAncestors = ({ id }: Commit): string[] => [...reachable(unseen, [id])].filter((each) => unseen.delete(each))
  return line.reverse().map((commit) => ({ commit, brought: takeAncestors(commit) }))
}

async function stalenessAt(
  repository: Repository,
  commit: Commit,
  { path, counting }: TimelineQuery,
): Promise<Staleness | undefined> {
  const { blobs, graph } = repository
  const [parent] = commit.parents
  const [text, before] = await Promise.all([blobs.textAt(commit.id, path), parent && blobs.textAt(parent, path)])
  if (text === undefined) return undefined
  const isPlainEdit = before && !saysTheSame(before, text) && (counting.firstParent || commit.parents.length === 1)
  if (isPlainEdit) return { commits: 0, changedAt: commit.authoredAt }

  const change = await findLastChange(repository, { commit: commit.id, path, text }, counting.firstParent)
  return { commits: await graph.count(change.commit.id, commit.id, counting), changedAt: change.commit.authoredAt }
}
