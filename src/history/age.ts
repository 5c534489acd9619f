import type { Commit } from '../git/commits'
import type { Project } from '../project/project'
import type { FileSettings } from '../settings/resolve'
import { headerDayOf, tryReadStateFile, type StateFile } from '../state/state-file'
import { DAY_MS, daysBetween, localDay, utcDay, wholeDaysSince, type Day } from '../support/calendar'
import { Failure } from '../support/failure'
import { shortHash } from '../support/words'
import { saysTheSame } from './change'
import type { Distance } from './distance'
import { findLastChange } from './last-change'
import { proseAge, type ProseAge } from './prose-age'
import type { Tip } from './tip-copy'
import type { Version } from './versions'

/** All that git says about a file as a whole. */
export interface History {
  tip: Tip
  /** Absent while the change is pending. */
  lastChange?: Commit
  /** The figures are those of the base's copy, which differs from the checked-out one. */
  measuredAnotherCopy?: boolean
  /** False where older content could not be had, so that the last change may be older than it seems. */
  verified: boolean
  commits: number
  /** Absent where the last change lies in the future. */
  days?: number
  dating?: Dating
  prose?: ProseAge
}

/** The header of the measured copy, beside the days on which git says that it changed. */
export interface Dating {
  headerDay: Day
  authorDay: Day
  committerDay: Day
  /** Whether the change itself wrote this header. Looked up only where the header is older than the change. */
  headerMoved: boolean
}

/** The checked-out copy of a file. */
export interface CheckedOut {
  text: string
  /** Absent where it cannot be parsed. */
  parsed?: StateFile
  settings: FileSettings
}

export async function measureHistory(project: Project, distance: Distance, file: CheckedOut): Promise<History> {
  const { repository, now } = project
  const { tip, version, change, commits } = distance
  const { settings } = file
  if (!change || !version) {
    const today = utcDay(now)
    const dating = await datingOf(file, [today, today], version ? [version] : [])
    return { tip, verified: true, commits, days: 0, dating, prose: await proseAge(project, distance, file) }
  }

  const { commit, verified } = change
  const isCheckedOut = tip.name === 'HEAD' || saysTheSame(version.text, file.text)
  const measured = isCheckedOut ? file : { ...file, parsed: await tryReadStateFile(version.text, settings) }
  // On the first-parent line a merge stands in for the edit, but the header was written with the edit.
  const isMerge = settings.counting.firstParent && commit.parents.length > 1
  const edit = isMerge ? await findLastChange(repository, version, false) : change
  const days: [Day, Day] = [localDay(edit.commit.authoredAt), localDay(commit.committedAt)]
  const isStale = commits > (settings.limits['max-commits'] ?? Infinity)
  const isInTheFuture = Date.parse(commit.authoredAt) - now.getTime() > DAY_MS
  return {
    tip,
    lastChange: commit,
    measuredAnotherCopy: !isCheckedOut,
    verified,
    commits,
    days: isInTheFuture ? undefined : wholeDaysSince(commit.authoredAt, now),
    // An unverified commit may be a mere re-wrap, which says nothing about the header.
    dating: verified ? await datingOf(measured, days, edit.replaced) : undefined,
    prose: isStale ? undefined : await proseAge(project, distance, measured),
  }
}

async function datingOf(
  { parsed, settings }: CheckedOut,
  [authorDay, committerDay]: [Day, Day],
  replaced: Version[],
): Promise<Dating | undefined> {
  const headerDay = headerDayOf(parsed)
  if (headerDay === undefined) return undefined
  const lags = daysBetween(headerDay, authorDay) > (settings.limits['date-tolerance'] ?? Infinity)
  const earlier = lags ? await Promise.all(replaced.map(({ text }) => tryReadStateFile(text, settings))) : []
  const headerMoved = lags && (earlier.length === 0 || earlier.some((copy) => headerDayOf(copy) !== headerDay))
  return { headerDay, authorDay, committerDay, headerMoved }
}

export function clockSkew({ lastChange, days }: History, now: Date): Failure | undefined {
  if (!lastChange || days !== undefined) return undefined
  return new Failure(
    'clock-skew',
    `The last change (${shortHash(lastChange.id)}) is dated ${lastChange.authoredAt}, over a day after now (${now.toISOString()}).`,
    "Correct this machine's clock or `--now`. If the commit's date is the wrong one, commit a new change to the file.",
  )
}
