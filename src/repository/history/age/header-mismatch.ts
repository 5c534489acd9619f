// Whether the file's own date agrees with git. A pull request gets every mismatch that its base would get after it
// lands, whether by merge, squash or rebase. So no commit's own time zone is read: that of a squash is not known before.
import type { Commit } from '../../git/commits'
import type { Repository } from '../../git/repository'
import type { Project } from '../../project/project'
import type { FileSettings } from '../../../settings/resolve'
import { headerDayOf, tryReadStateFile } from '../../../document/state/state-file'
import { daysBetween, isDaySomewhere, utcDay, type Day } from '../../../support/calendar'
import { linesSaid, saysTheSameAs } from '../../../document/change'
import type { Distance } from './distance'
import { findLastChange, type LastChange } from '../last-change'
import type { Version } from '../versions'
import type { Cache } from '../../../support/cache'

export interface HeaderMismatch {
  headerDay: Day
  side: 'before' | 'after'
  /** The day of the change in UTC, and the days between that and the header. */
  day: Day
  gap: number
  allowed: number
  /** Absent for a pending change. */
  commit?: string
}

/** An edit of the file, with the instants that its header is compared to. */
interface DatedEdit {
  commit?: string
  authoredAt: Date
  committedAt: Date
  /** The file's text after the edit, unless that is pending, and in each parent before it. `undefined` stands for no file. */
  after?: string
  before: (string | undefined)[]
}

// A squash merge lands, with a new date, days after the edit that wrote the header.
const LEAST_GRACE_DAYS = 7
// A rebase gives all its commits one committer date, give or take.
const ONE_LANDING_MS = 60_000

export async function headerMismatch(
  { repository, now }: Project,
  { version, change, branch }: Distance,
  headerDay: Day | undefined,
  settings: FileSettings,
): Promise<HeaderMismatch | undefined> {
  if (headerDay === undefined || settings.limits['date-tolerance'] === undefined) return undefined
  const firstMismatch = async (edits: DatedEdit[]): Promise<HeaderMismatch | undefined> =>
    (await Promise.all(edits.map((edit) => compare(headerDay, edit, settings, repository.cache)))).find(Boolean)

  if (!change || !version) {
    const sides = [version, ...(branch ? [branch.atFork] : [])]
    const asSquash = sides.map((side) => ({ authoredAt: now, committedAt: now, before: [side?.text] }))
    return (await firstMismatch(asSquash)) ?? (branch && firstMismatch(await editsBehind(repository, branch.onHead)))
  }
  // On the first-parent line a merge stands in for the edit, but the header was written with the edit.
  const last =
    settings.counting.firstParent && change.commit.parents.length > 1
      ? await findLastChange(repository, version, false)
      : change
  const landedAt = { committedAt: new Date(change.commit.committedAt) }
  const asOneEdit = await firstMismatch([{ ...editOf(last, version), ...landedAt }])
  if (asOneEdit?.side !== 'before') return asOneEdit
  const edits = await editsBehind(repository, version)
  return firstMismatch(edits.map((edit) => ({ ...edit, ...landedAt })))
}

function editOf({ commit, replaced }: LastChange, { text }: Version): DatedEdit {
  return {
    commit: commit.id,
    authoredAt: new Date(commit.authoredAt),
    committedAt: new Date(commit.committedAt),
    after: text,
    before: replaced.length > 0 ? replaced.map((version) => version.text) : [undefined],
  }
}

/** The edits that wrote a version. A merge that adds no line of its own is not one, nor is a change that landed with its revert. */
async function editsBehind(repository: Repository, version: Version): Promise<DatedEdit[]> {
  const change = await findLastChange(repository, version, false)
  const { commit, replaced } = change
  const [previous, another] = replaced
  if (another) {
    const known = new Set(replaced.flatMap(({ text }) => linesSaid(text)))
    if (!linesSaid(version.text).every((line) => known.has(line))) return [editOf(change, version)]
    const edits = await Promise.all(replaced.map((side) => editsBehind(repository, side)))
    return edits.flat().map((edit) => ({ ...edit, committedAt: new Date(commit.committedAt) }))
  }
  const restored = previous && (await sameWithinLanding(repository, previous, commit, saysTheSameAs(version.text)))
  return restored ? editsBehind(repository, restored) : [editOf(change, version)]
}

/** Where commits that landed together cancel each other out, the version from before the first of them. */
async function sameWithinLanding(
  repository: Repository,
  version: Version,
  landing: Commit,
  isTheSame: (text: string) => boolean,
): Promise<Version | undefined> {
  const { commit, replaced } = await findLastChange(repository, version, false)
  const [previous] = replaced
  if (!previous || Date.parse(landing.committedAt) - Date.parse(commit.committedAt) > ONE_LANDING_MS) return undefined
  return isTheSame(previous.text) ? previous : sameWithinLanding(repository, previous, landing, isTheSame)
}

async function compare(
  headerDay: Day,
  edit: DatedEdit,
  settings: FileSettings,
  cache: Cache,
): Promise<HeaderMismatch | undefined> {
  const { 'date-tolerance': tolerance = Infinity } = settings.limits
  const { commit, authoredAt, committedAt } = edit
  // Even with no tolerance, an author may write the date of their own time zone.
  if (isDaySomewhere(headerDay, authoredAt)) return undefined
  const [authorDay, committerDay] = [utcDay(authoredAt), utcDay(committedAt)]
  const ahead = daysBetween(committerDay, headerDay)
  if (ahead > tolerance) return { headerDay, side: 'after', day: committerDay, gap: ahead, allowed: tolerance, commit }
  const gap = daysBetween(headerDay, authorDay)
  const allowed = gap > tolerance ? Math.max(tolerance, await graceFor(headerDay, edit, settings, cache)) : tolerance
  return gap > allowed ? { headerDay, side: 'before', day: authorDay, gap, allowed, commit } : undefined
}

/** How many days later than the header an edit may be dated. Only an edit that changed the header's date gets any. */
async function graceFor(
  headerDay: Day,
  { after, before }: DatedEdit,
  settings: FileSettings,
  cache: Cache,
): Promise<number> {
  const dayIn = async (text: string | undefined): Promise<Day | undefined> =>
    text === undefined ? undefined : headerDayOf(await tryReadStateFile(text, settings, cache))
  const written = (await dayIn(after)) ?? headerDay
  const graces = (await Promise.all(before.map(dayIn))).map((old) => {
    if (old === written) return 0
    const isForward = old !== undefined && old < written
    return isForward ? Math.max(LEAST_GRACE_DAYS, settings.limits['max-days'] ?? Infinity) : LEAST_GRACE_DAYS
  })
  return Math.max(...graces)
}
