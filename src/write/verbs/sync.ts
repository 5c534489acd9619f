import { shippedWork, type Landing } from '../../repository/history/landings'
import { sectionKey } from '../../document/markdown/sections'
import { escapeCell } from '../../document/markdown/tables'
import { resolveBase, wantedBase } from '../../repository/project/base'
import { runSettings } from '../../settings/resolve'
import { DEFAULT_LIMITS } from '../../settings/schema'
import { LAST_SHIPPED, shipmentOf, shippedSections } from '../../document/state/shipped'
import { localDay } from '../../support/calendar'
import { remember } from '../../support/collections'
import { shortHash } from '../../support/words'
import { ARCHIVE_PATH, archivedEntries } from '../archive'
import { draftOf, type Draft } from '../draft'
import { entriesIn } from '../handlers/shipped'
import type { AssertionOf } from '../intent'
import { syncedProgress } from './gsd-verbs'
import { ancestorText, type Verb, type VerbTarget } from './run-verb'
import { dayIn, entryFor, keepingNewest, newestFirst, seemsNewer } from './ship'

/** Regenerates Last Shipped and GSD's counters. Sections that take a person's judgement are left alone. */
export const sync: Verb = async (target) => {
  const { ours, settings } = target
  const listsShipped = shippedSections(ours.document).length > 0 || settings.sections.includes(LAST_SHIPPED)
  const progress = settings.profile === 'gsd' ? await syncedProgress(target) : { assertions: [] }
  const shipped = listsShipped ? [await syncedShipped(target)] : []
  return { ...progress, assertions: [...progress.assertions, ...shipped], withoutConflicts: true }
}

/** The entries that are there, from both sides of a conflict, with git's recent work slotted in by date. */
async function syncedShipped(target: VerbTarget): Promise<AssertionOf<'shipped'>> {
  const { ours, theirs, project, settings } = target
  const limit = settings.limits['max-shipped']
  const work = await recentWork(target)
  const archive = archivedEntries((await project.tree.tryReadLocalText(ARCHIVE_PATH)) ?? '', ours.path)

  // A number in another change's title, as in "Prepare for #24", does not mean that #24 is listed.
  const titles = work.map((landing) => escapeCell(shipmentOf(landing).what)).filter((title) => title.includes('#'))
  const withoutTitles = (text: string): string => titles.reduce((rest, title) => rest.replaceAll(title, ''), text)
  const dropped = await droppedByOneSide(target)
  const ranks = new Map<string, number>()
  const rank = (entry: string): number =>
    remember(ranks, entry, () => {
      const text = withoutTitles(entry)
      return work.findIndex((landing) => cites(text, landing))
    })
  const rankOrTitle = (entry: string): number =>
    rank(entry) === -1 ? work.findIndex(({ title }) => sectionKey(title) === sectionKey(entry)) : rank(entry)
  const keptIn = (side: Draft): string[] =>
    newestFirst(
      entriesIn(side).flatMap(({ source }) => (dropped.has(source) ? [] : [source])),
      rankOrTitle,
    )
  const entries = keptIn(ours)
  const insert = (entry: string, day = dayIn(entry)): void => {
    const isNewerThan = (other: string): boolean =>
      rank(entry) !== -1 && rank(other) !== -1 ? rank(entry) < rank(other) : seemsNewer(entry, day, other)
    const position = entries.findIndex(isNewerThan)
    entries.splice(position === -1 ? entries.length : position, 0, entry)
  }
  for (const source of theirs ? keptIn(theirs).toReversed() : []) if (!entries.includes(source)) insert(source)

  const listed = withoutTitles([archive, ...entries, ...dropped].join('\n'))
  const unlisted = work.slice(0, limit ?? DEFAULT_LIMITS['max-shipped']).filter((landing) => !cites(listed, landing))
  for (const landing of unlisted.toReversed()) {
    insert(entryFor(ours, shipmentOf(landing)), localDay(landing.committedAt))
  }
  return { kind: 'shipped', entries: keepingNewest(entries, limit, rankOrTitle) }
}

/** In a merge, the entries that both sides started with and one of them removed or corrected. */
async function droppedByOneSide({ ours, theirs, project, realPath }: VerbTarget): Promise<Set<string>> {
  const original = theirs && (await ancestorText(project, realPath))
  if (!theirs || original === undefined) return new Set()
  const sides = [ours, theirs].map((side) => entriesIn(side).map(({ source }) => source))
  const common = entriesIn(await draftOf(realPath, original)).map(({ source }) => source)
  return new Set(common.filter((entry) => !sides.every((side) => side.includes(entry))))
}

/** On a branch, what has shipped is what its base has. */
async function recentWork({ project, realPath, settings }: VerbTarget): Promise<Landing[]> {
  const { repository } = project
  const wanted = await wantedBase(repository, runSettings(project.settings).base, { kind: 'branch' })
  const tip = wanted ? (await resolveBase(repository, wanted)).commit : repository.head
  return tip === undefined ? [] : shippedWork(repository.git, tip, settings.counting.scope, [realPath, ARCHIVE_PATH])
}

function cites(text: string, { commit, pullRequest }: Landing): boolean {
  const citesNumber =
    pullRequest !== undefined && new RegExp(`(?:(?<!\\w/[\\w.-]+)#|/pull/|\\bPR )${pullRequest}(?!\\d)`).test(text)
  return citesNumber || text.includes(shortHash(commit))
}
