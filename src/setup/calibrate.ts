import type { Calibration, Limits, Replay } from '../report/setup-results'
import { discover } from '../repository/discovery/discovery'
import { firstParentOption, listCommits, type Commit, type Counting } from '../repository/git/commits'
import { shallowClone, unmatchedScope } from '../repository/project/obstacles'
import { settingsFor, type Project } from '../repository/project/project'
import type { FileSettings } from '../settings/resolve'
import { DEFAULT_LIMITS } from '../settings/schema'
import { DAY_MS, daysBefore, localDay } from '../support/calendar'
import { groupBy } from '../support/collections'
import { plural } from '../support/words'
import { replay, toTenths } from './replay'

export const DEFAULT_WINDOW_DAYS = 90
// With fewer days that have commits, one unusual day would set the limit.
const FEWEST_ACTIVE_DAYS = 10
const DEFAULT_MAX_COMMITS = DEFAULT_LIMITS['max-commits']

export async function calibrate(project: Project, days: number): Promise<Calibration> {
  const { files, obstacles } = await discover(project)
  const settings = settingsFor(project.settings, files.length === 1 ? (files[0] ?? '') : '')
  const obstacle = obstacles.find(({ code }) => code === 'no-such-file') ?? (await unmatchedScope(project, settings))
  if (obstacle) throw obstacle
  const calibration = await recommend(project, settings, days)
  const replays = await Promise.all(files.map((path) => replayFile(project, path, calibration)))
  return { ...calibration, replays: replays.flat() }
}

export async function recommend(
  project: Project,
  settings: FileSettings,
  days: number,
): Promise<Omit<Calibration, 'replays'>> {
  if (project.repository.isShallow) throw shallowClone()
  const landedIn = (window: number, firstParent: boolean): Promise<Commit[]> =>
    landedWithin(project, window, { ...settings.counting, firstParent })
  const mainLine = await landedIn(days, true)
  const merges = mainLine.filter((commit) => commit.parents.length > 1).length
  const mostlyMerges = merges * 2 > mainLine.length && commitsPerDay(mainLine).length >= FEWEST_ACTIVE_DAYS
  const firstParent = mostlyMerges || settings.counting.firstParent
  const count = firstParent ? 'first-parent' : 'all'

  const [landed, recent] = await Promise.all([landedIn(days, firstParent), landedIn(30, firstParent)])
  const perDay = commitsPerDay(landed)
  const velocity = velocityOf(perDay)
  const advice =
    velocity && perDay.length >= FEWEST_ACTIVE_DAYS ? adviseLimit(velocity) : keepDefaults(perDay.length, days)
  const whyFirstParent = `${merges} of ${mainLine.length} first-parent commits are merges, so \`count: first-parent\` counts one for each pull request, however many commits it held.`
  return {
    schema: 'statefresh/calibrate/1',
    days,
    count,
    active_days: perDay.length,
    ...velocity,
    last_30_days: { commits: recent.length, per_day: toTenths(recent.length / 30) },
    recommended: { 'max-commits': advice.limit, 'max-days': settings.limits['max-days'], count },
    tighter: advice.tighter,
    reasons: [...(mostlyMerges ? [whyFirstParent] : []), advice.reason],
  }
}

interface LimitAdvice {
  limit: number
  tighter?: number
  reason: string
}

/** One day's work must never exceed `max-commits`, and two heavy days should. */
function adviseLimit({ busiest, p95 }: Velocity): LimitAdvice {
  const fitted = Math.ceil(Math.max(busiest + 1, 2 * p95) / 10) * 10
  const fit = `is above the busiest day (${busiest}) and at least twice the p95 day (${p95})`
  if (fitted >= DEFAULT_MAX_COMMITS) return { limit: fitted, reason: `\`max-commits: ${fitted}\` ${fit}.` }
  const reason = `The default of ${DEFAULT_MAX_COMMITS} commits ${fit}. For a tighter gate, \`max-commits: ${fitted}\` would be too.`
  return { limit: DEFAULT_MAX_COMMITS, tighter: fitted, reason }
}

function keepDefaults(activeDays: number, days: number): LimitAdvice {
  const reason = `Only ${plural(activeDays, 'active day')} in the last ${days}: fewer than ${FEWEST_ACTIVE_DAYS} is too little to go on, so the defaults stay.`
  return { limit: DEFAULT_MAX_COMMITS, reason }
}

async function replayFile(
  project: Project,
  path: string,
  { days, recommended }: Pick<Calibration, 'days' | 'recommended'>,
): Promise<Replay[]> {
  const { repository, tree, now } = project
  const file = await tree.read(path).catch(() => undefined)
  if (!file || repository.head === undefined || !tree.tracked.has(file.realPath)) return []
  const { limits, counting } = settingsFor(project.settings, path, file)
  const present: Limits = {
    'max-commits': limits['max-commits'],
    'max-days': limits['max-days'],
    count: counting.firstParent ? 'first-parent' : 'all',
  }
  const query = { tip: repository.head, path: file.realPath, counting, from: daysBefore(now, days), until: now }
  return [
    {
      path,
      present: await replay(repository, query, present),
      recommended: await replay(repository, query, recommended),
    },
  ]
}

/** Commits on a day that has any. */
type Velocity = Required<Pick<Calibration, 'median' | 'p90' | 'p95' | 'busiest'>>

async function landedWithin(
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
function commitsPerDay(commits: Commit[]): number[] {
  const byDay = groupBy(commits, ({ committedAt }) => localDay(committedAt))
  return [...byDay.values()].map(({ length }) => length).sort((left, right) => left - right)
}

function velocityOf(perDay: number[]): Velocity | undefined {
  if (perDay.length === 0) return undefined
  const nearestRank = (percent: number): number => perDay[Math.ceil((percent * perDay.length) / 100) - 1] ?? 0
  const median = (nearestRank(50) + (perDay[Math.floor(perDay.length / 2)] ?? 0)) / 2
  return { median, p90: nearestRank(90), p95: nearestRank(95), busiest: nearestRank(100) }
}
