import { firstParentOption, listCommits, type Commit, type Counting } from '../repository/git/commits'
import type { Project } from '../repository/project/project'
import type { Calibration } from '../report/setup-results'
import { DAY_MS, localDay } from '../support/calendar'
import { groupBy } from '../support/collections'

export type Velocity = Required<Pick<Calibration, 'median' | 'p90' | 'p95' | 'busiest'>>

export async function landedWithin(
  { repository: { git, head }, now }: Project,
  days: number,
  counting: Counting,
): Promise<Commit[]> {
  if (head === undefined) return []
  const until = Math.floor(now.getTime() / 1000)
  const window = [`--max-age=${Math.max(0, until - (days * DAY_MS) / 1000 + 1)}`, `--min-age=${until}`]
  return listCommits(git, [...firstParentOption(counting), ...window, head, '--', ...counting.scope])
}

/** In rising order. By committer day, which is when a commit starts to count against the file. */
export function commitsPerDay(commits: Commit[]): number[] {
  const byDay = groupBy(commits, ({ committedAt }) => localDay(committedAt))
  return [...byDay.values()].map(({ length }) => length).sort((left, right) => left - right)
}

export function velocityOf(perDay: number[]): Velocity | undefined {
  if (perDay.length === 0) return undefined
  const nearestRank = (percent: number): number => perDay[Math.ceil((percent * perDay.length) / 100) - 1] ?? 0
  const median = (nearestRank(50) + (perDay[Math.floor(perDay.length / 2)] ?? 0)) / 2
  return { median, p90: nearestRank(90), p95: nearestRank(95), busiest: nearestRank(100) }
}
