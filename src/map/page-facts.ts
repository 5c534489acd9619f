import { posix } from 'node:path'
import type { Commit } from '../repository/git/commits'
import { readLogOf } from '../repository/git/log'
import { isPartialClone } from '../repository/git/refs'
import { findLastChange } from '../repository/history/last-change'
import { versionAt } from '../repository/history/versions'
import type { Project } from '../repository/project/project'
import type { Explanation, LinkedFacts, PageFacts } from '../report/docs-map'
import { remember } from '../support/collections'
import { FileHistory } from './file-history'
import type { Page } from './pages'

/** When each page last changed, and what has been touched since. */
export interface PageHistory {
  files: FileHistory
  lastChanges: Map<string, Commit>
}

/** A shallow clone's oldest commit seems to touch every file, so it yields no facts at all. */
export async function readPageHistory(
  { repository }: Project,
  paths: string[],
  onProgress: (read: number, total: number) => void,
): Promise<PageHistory | undefined> {
  const { git, head, isShallow } = repository
  if (head === undefined || isShallow) return undefined
  const [files, isPartial] = await Promise.all([FileHistory.open(git, head, onProgress), isPartialClone(git)])
  const lastChangeOf = async (path: string): Promise<Commit | undefined> => {
    // Comparing versions would cost a partial clone one fetch for each page.
    if (isPartial) return (await files.find({ tip: head, path, firstParent: false }))[0]
    const version = await versionAt(repository, head, path)
    return version && (await findLastChange({ ...repository, touches: files }, version, false)).commit
  }
  const changes = await Promise.all(paths.map(async (path) => [path, await lastChangeOf(path)] as const))
  return { files, lastChanges: new Map(changes.flatMap(([path, commit]) => (commit ? [[path, commit]] : []))) }
}

export async function factsOf(history: PageHistory | undefined, pages: Page[]): Promise<LinkedFacts> {
  const later = await laterTouches(history, pages)
  return later ? { pages_changed_at: later.last.authoredAt, code_changes_since: later.byCommit.size } : {}
}

export async function pageFacts(history: PageHistory | undefined, page: Page): Promise<PageFacts> {
  return { path: page.path, title: page.title ?? posix.basename(page.path), ...(await factsOf(history, [page])) }
}

export async function explain(
  { repository }: Project,
  history: PageHistory | undefined,
  page: Page,
): Promise<Explanation> {
  const explanation = { ...(await pageFacts(history, page)), linked_files: page.covered }
  const later = await laterTouches(history, [page])
  if (!history || !later) return explanation
  const { files } = history
  const ids = [...later.byCommit.keys()].sort((left, right) => files.positionOf(left) - files.positionOf(right))
  const commits = (await readLogOf(repository.git, ids)).map(({ id, committedAt, subject }) => ({
    commit: id,
    date: committedAt,
    subject,
    files: later.byCommit.get(id) ?? [],
  }))
  return { ...explanation, commits }
}

/** The newest change to any of the pages, and the linked files that each later commit touched. */
async function laterTouches(
  history: PageHistory | undefined,
  pages: Page[],
): Promise<{ last: Commit; byCommit: Map<string, string[]> } | undefined> {
  const covered = new Set(pages.flatMap((page) => page.covered))
  if (!history || covered.size === 0) return undefined
  const { files, lastChanges } = history
  const [last] = pages
    .flatMap(({ path }) => lastChanges.get(path) ?? [])
    .sort((left, right) => files.positionOf(left.id) - files.positionOf(right.id))
  if (!last) return undefined
  const byCommit = new Map<string, string[]>()
  for (const path of covered) {
    for (const id of await files.touchesAfter(last.id, path)) remember(byCommit, id, () => []).push(path)
  }
  return { last, byCommit }
}
