import { hasSameProse } from '../document/prose'
import type { Commit } from '../git/commits'
import { findLastChange, type LastChange } from '../git/last-change'
import type { Repository } from '../git/repository'
import type { Search } from '../git/touches'
import type { Version } from '../git/versions'
import type { FileSettings } from '../settings/resolve'
import { DAY_MS, daysBetween, localDay, utcDay, wholeDaysSince, type Day } from '../support/calendar'
import { sameContent } from '../support/text'
import type { Dating, History, Shape } from './facts'
import { tryShapeOf } from './shape'
import { saysTheSameAs, type Standing } from './standing'

/** The checked-out copy of a file, whose history is wanted. */
export interface Subject {
  text: string
  /** Absent where it cannot be parsed. It is awaited last, so that git and the parser work at the same time. */
  shape: Promise<Shape | undefined>
  settings: FileSettings
}

export async function measureHistory(
  repository: Repository,
  standing: Standing,
  subject: Subject,
  now: Date,
): Promise<History> {
  const { tip, version, pending } = standing
  if (pending || !version) {
    const today = utcDay(now)
    return {
      tip,
      verified: true,
      commits: 0,
      days: 0,
      dating: await datingOf(subject, [today, today], version ? [version] : []),
      prose: version && (await proseAge(repository, version, subject)),
    }
  }

  const change = await findLastChange(repository, searchFrom(version, subject), saysTheSameAs(version.text))
  const { commit, verified } = change
  const isCheckedOut = tip.name === 'HEAD' || sameContent(version.text, subject.text)
  const measured = isCheckedOut ? subject : { ...subject, shape: tryShapeOf(version.text, subject.settings) }
  const commits = await repository.distances.count(commit.id, version.commit, subject.settings.counting)
  const edit = await editBehind(repository, change, version, subject)
  const days: [Day, Day] = [localDay(edit.commit.authoredAt), localDay(commit.committedAt)]
  const isStale = commits > (subject.settings.limits['max-commits'] ?? Infinity)
  return {
    tip,
    lastChange: commit,
    measuredAnotherCopy: !isCheckedOut,
    wroteThisCopy:
      verified && (await repository.blobs.textAt(edit.commit.id, version.path)) === subject.text ? edit : undefined,
    verified,
    commits,
    days: isInTheFuture(commit, now) ? undefined : wholeDaysSince(commit.authoredAt, now),
    // An unverified commit may be a mere re-wrap, which says nothing about the header.
    dating: verified ? await datingOf(measured, days, edit.replaced) : undefined,
    prose: isStale ? undefined : await proseAge(repository, version, measured),
  }
}

/** On the first-parent line a merge stands in for the edit, but the header was written with the edit. */
async function editBehind(
  repository: Repository,
  change: LastChange,
  version: Version,
  { settings }: Subject,
): Promise<LastChange> {
  if (!settings.counting.firstParent || change.commit.parents.length < 2) return change
  return findLastChange(
    repository,
    { tip: version.commit, path: version.path, firstParent: false },
    saysTheSameAs(version.text),
  )
}

function isInTheFuture({ authoredAt }: Commit, now: Date): boolean {
  return Date.parse(authoredAt) - now.getTime() > DAY_MS
}

function searchFrom({ commit, path }: Version, { settings }: Subject): Search {
  return { tip: commit, path, firstParent: settings.counting.firstParent }
}

async function datingOf(
  { shape, settings }: Subject,
  [authorDay, committerDay]: [Day, Day],
  replaced: Version[],
): Promise<Dating | undefined> {
  const dayIn = (copy: Shape | undefined): Day | undefined =>
    copy?.header && 'day' in copy.header ? copy.header.day : undefined
  const headerDay = dayIn(await shape)
  if (headerDay === undefined) return undefined
  const lags = daysBetween(headerDay, authorDay) > (settings.limits['date-tolerance'] ?? Infinity)
  const earlier = lags ? await Promise.all(replaced.map(({ text }) => tryShapeOf(text, settings))) : []
  const headerMoved = lags && (earlier.length === 0 || earlier.some((copy) => dayIn(copy) !== headerDay))
  return { headerDay, authorDay, committerDay, headerMoved }
}

async function proseAge(repository: Repository, version: Version, subject: Subject): Promise<History['prose']> {
  const { settings } = subject
  const document = (await subject.shape)?.document
  if (!document || settings.limits['max-commits'] === undefined || settings.rules['prose-unchanged'] === 'off') {
    return undefined
  }
  const sameProse = hasSameProse(document, settings.profile === 'gsd')
  if (!sameContent(version.text, document.text) && !(await sameProse(version.text))) return undefined
  const { commit } = await findLastChange(repository, searchFrom(version, subject), sameProse)
  return { change: commit, commits: await repository.distances.count(commit.id, version.commit, settings.counting) }
}
