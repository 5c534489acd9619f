import type { Commit } from '../../git/commits'
import type { Project } from '../../project/project'
import type { FileSettings } from '../../../settings/resolve'
import { headerDayOf, tryReadStateFile, type StateFile } from '../../../document/state/state-file'
import { DAY_MS, localDay, utcDay, wholeDaysSince } from '../../../support/calendar'
import { Failure } from '../../../support/failure'
import { shortHash } from '../../../support/words'
import { saysTheSame } from '../../../document/change'
import type { Distance } from './distance'
import { headerMismatch, type HeaderMismatch } from './header-mismatch'
import { proseAge, type ProseAge } from './prose-age'
import type { Tip } from './tip-copy'

/** All that git says about a file as a whole. */
export interface FileAge {
  tip: Tip
  /** Absent while the change is pending. */
  lastChange?: Commit
  /** The figures describe the base's copy, which differs from the checked-out one. */
  measuredAnotherCopy?: boolean
  /** False where older content could not be had, so that the last change may be older than it seems. */
  verified: boolean
  commits: number
  /** Absent where the last change lies in the future. */
  days?: number
  /** The figures are those of the committed copy, because the file is marked `skip-worktree` or `assume-unchanged`. */
  hasHiddenEdit?: boolean
  /** The text that the last change, or the pending one, replaced. */
  replaced?: string
  mismatch?: HeaderMismatch
  prose?: ProseAge
}

/** `parsed` is absent where the file cannot be parsed. */
export async function measureAge(
  project: Project,
  distance: Distance,
  { text, parsed: checkedOut, settings }: { text: string; parsed?: StateFile; settings: FileSettings },
): Promise<FileAge> {
  const { tip, version, change, commits, hasHiddenEdit } = distance
  const isAnotherCopy = version !== undefined && !saysTheSame(version.text, text)
  const measuredAnotherCopy = change !== undefined && tip.name !== 'HEAD' && isAnotherCopy && !hasHiddenEdit
  const measured =
    version && change && (measuredAnotherCopy || hasHiddenEdit)
      ? await tryReadStateFile(version.text, settings, project.repository.cache)
      : checkedOut
  const { commit: lastChange, verified = true } = change ?? {}
  const isInTheFuture = lastChange && Date.parse(lastChange.authoredAt) - project.now.getTime() > DAY_MS
  const days = isInTheFuture ? undefined : lastChange ? wholeDaysSince(lastChange.authoredAt, project.now) : 0
  const { 'max-commits': mostCommits = Infinity, 'max-days': mostDays = Infinity } = settings.limits
  const isStale = commits > mostCommits || (days ?? 0) > mostDays
  const [mismatch, prose] = await Promise.all([
    // An unverified commit may be a mere re-wrap, which says nothing about the header.
    verified && !isInTheFuture ? headerMismatch(project, distance, headerDayOf(measured), settings) : undefined,
    measured && !isStale ? proseAge(project, distance, measured.document, settings) : undefined,
  ])
  const replaced = (change ? change.replaced[0] : version)?.text
  return { tip, lastChange, measuredAnotherCopy, hasHiddenEdit, verified, replaced, commits, days, mismatch, prose }
}

export function clockSkew({ lastChange, days }: FileAge, now: Date): Failure | undefined {
  if (!lastChange || days !== undefined) return undefined
  return new Failure(
    'clock-skew',
    `The last change (${shortHash(lastChange.id)}) is dated ${localDay(lastChange.authoredAt)}, which is over a day in the future: today is ${utcDay(now)}.`,
    "Correct this machine's clock or `--now`. If the commit's date is the wrong one, commit a new change to the file.",
  )
}
