import { posix } from 'node:path'
import { listCommits, readLogOf, type Commit } from '../repository/git/commits'
import { CommitRange } from '../repository/git/graph'
import { isPartialClone } from '../repository/git/refs'
import { SharedPass, Touches } from '../repository/git/touches'
import { findLastChange } from '../repository/history/last-change'
import { versionAt } from '../repository/history/versions'
import type { Project } from '../repository/project/project'
import type { Explanation, LinkedFacts, PageFacts } from '../report/docs-map'
import type { Page } from './pages'
import { NO_CACHE } from '../support/cache'

/** For some pages: the newest change to any of them, and each later commit with the linked files that it touched. */
export type PageHistory = (pages: Page[]) => Promise<{ last: Commit; touches: Map<string, string[]> } | undefined>

export async function readPageHistory(
  { repository }: Project,
  paths: string[],
  onProgress: (read: number, total: number) => void,
): Promise<PageHistory> {
  const { git, head, isShallow } = repository
  // A shallow clone's oldest commit seems to touch every file, so it yields no facts at all.
  if (head === undefined || isShallow) return () => Promise.resolve(undefined)
  const [commits, isPartial] = await Promise.all([listCommits(git, ['--date-order', head, '--']), isPartialClone(git)])
  const range = new CommitRange([head], new Map(commits.map(({ id, parents }) => [id, parents])))
  // The pass covers every file, since a page's former names are not known beforehand.
  const pass = new SharedPass(git, undefined, (starts, most) => {
    const first = commits.findIndex(({ id }) => starts.includes(id))
    onProgress(first, commits.length)
    return commits.slice(first, first + most)
  })
  const withPass = { ...repository, touches: new Touches(git, NO_CACHE, pass) }

  const lastChangeOf = async (path: string): Promise<Commit | undefined> => {
    // Comparing versions would cost a partial clone one fetch for each page.
    if (isPartial) return pass.newestTouch({ tip: head, path, firstParent: false })
    const version = await versionAt(repository, head, path)
    return version && (await findLastChange(withPass, version, false)).commit
  }
  const lastChanges = new Map(await Promise.all(paths.map(async (path) => [path, await lastChangeOf(path)] as const)))

  return async (pages) => {
    const covered = new Set(pages.flatMap((page) => page.covered))
    const changed = new Set(pages.map((page) => lastChanges.get(page.path)?.id))
    const last = covered.size > 0 ? commits.find(({ id }) => changed.has(id)) : undefined
    return last && { last, touches: await pass.touchesAmong(range.between(last.id, head), covered) }
  }
}

export async function factsOf(history: PageHistory, pages: Page[]): Promise<LinkedFacts> {
  const later = await history(pages)
  return later ? { pages_changed_at: later.last.authoredAt, code_changes_since: later.touches.size } : {}
}

export async function pageFacts(history: PageHistory, page: Page): Promise<PageFacts> {
  return { path: page.path, title: page.title ?? posix.basename(page.path), ...(await factsOf(history, [page])) }
}

export async function explain({ repository }: Project, history: PageHistory, page: Page): Promise<Explanation> {
  const explanation = { ...(await pageFacts(history, page)), linked_files: page.covered }
  const touches = (await history([page]))?.touches
  if (!touches) return explanation
  const commits = (await readLogOf(repository.git, [...touches.keys()])).map(({ id, committedAt, subject }) => ({
    commit: id,
    date: committedAt,
    subject,
    files: touches.get(id)?.sort() ?? [],
  }))
  return { ...explanation, commits }
}
