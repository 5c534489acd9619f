import { tryParseDocument, type Document } from '../document/document'
import { headerDate } from '../document/header-date'
import { countCommits, type Commit } from '../git/commits'
import { findLastChange, type LastChange, type Search } from '../git/last-change'
import type { Repository } from '../git/repository'
import type { Version } from '../git/versions'
import type { FileSettings } from '../settings/resolve'
import { DAY_MS, daysBetween, localDay, utcDay, wholeDaysSince, type Day } from '../support/calendar'
import { sameContent } from '../support/text'
import type { Dating, History } from './facts'
import { hasSameProse } from '../document/prose'
import { saysTheSameAs, type Standing } from './standing'

/** The checked-out copy of a file, whose history is wanted. */
export interface Subject {
  text: string
  document?: Document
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
  const measured = isCheckedOut ? subject : { ...subject, document: await tryParseDocument(version.text) }
  const commits = await countCommits(repository.git, commit.id, version.commit, subject.settings.counting)
  const edit = await editBehind(repository, change, version, subject)
  const days: [Day, Day] = [localDay(edit.commit.authoredAt), localDay(commit.committedAt)]
  const isStale = commits > (subject.settings.limits['max-commits'] ?? Infinity)
  return {
    tip,
    lastChange: commit,
    measuredAnotherCopy: !isCheckedOut,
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
  { document, settings }: Subject,
  [authorDay, committerDay]: [Day, Day],
  replaced: Version[],
): Promise<Dating | undefined> {
  const dayIn = (copy: Document | undefined): Day | undefined => {
    const header = copy && headerDate(copy, settings.profile === 'gsd')
    return header && 'day' in header ? header.day : undefined
  }
  const headerDay = dayIn(document)
  if (headerDay === undefined) return undefined
  const lags = daysBetween(headerDay, authorDay) > (settings.limits['date-tolerance'] ?? Infinity)
  const earlier = lags ? await Promise.all(replaced.map(({ text }) => tryParseDocument(text))) : []
  const headerMoved = lags && (earlier.length === 0 || earlier.some((copy) => dayIn(copy) !== headerDay))
  return { headerDay, authorDay, committerDay, headerMoved }
}

async function proseAge(repository: Repository, version: Version, subject: Subject): Promise<History['prose']> {
  const { document, settings } = subject
  if (!document || settings.limits['max-commits'] === undefined || settings.rules['prose-unchanged'] === 'off')
    return undefined
  const sameProse = hasSameProse(document, settings.profile === 'gsd')
  if (!sameContent(version.text, document.text) && !(await sameProse(version.text))) return undefined
  const { commit } = await findLastChange(repository, searchFrom(version, subject), sameProse)
  return { change: commit, commits: await countCommits(repository.git, commit.id, version.commit, settings.counting) }
}
