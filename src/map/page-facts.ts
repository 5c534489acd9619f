import { posix } from 'node:path'
import { ContentUnavailable } from '../repository/git/batch-process'
import { listCommits, readLogOf, type Commit } from '../repository/git/commits'
import { FetchingBlobReader } from '../repository/git/fetching-blobs'
import { CommitRange } from '../repository/git/graph'
import { isPartialClone } from '../repository/git/refs'
import type { Repository } from '../repository/git/repository'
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
  // The pass covers every file, since a page's former names are not known beforehand. It leaves no newer commit unread.
  let read = 0
  const pass = new SharedPass(git, undefined, (starts, most) => {
    const from = read
    read = Math.max(from + most, ...starts.map((id) => range.positionOf(id) + 1))
    onProgress(from, commits.length)
    return commits.slice(from, read)
  })
  const blobs = isPartial ? new FetchingBlobReader(git) : repository.blobs
  const withPass = { ...repository, blobs, touches: new Touches(git, NO_CACHE, pass) }

  const found = paths.map(async (path) => [path, await lastChangeOf(withPass, head, path)] as const)
  const lastChanges = new Map(await Promise.all(found))

  return async (pages) => {
    const changes = pages.flatMap(({ path }) => lastChanges.get(path) ?? [])
    if (!changes.every((change) => change !== 'unknown')) return undefined
    const [last] = changes.sort((left, right) => range.positionOf(left.id) - range.positionOf(right.id))
    const linked = new Set(pages.flatMap(({ covered, dead }) => [...covered, ...dead]))
    if (!last || linked.size === 0) return undefined
    const { has, oldest = head } = range.spanOf(last.id, head)
    const later = [...(await pass.touchesBackTo(oldest, linked))].filter(([id]) => has(id))
    if (later.length === 0 && pages.every(({ covered }) => covered.length === 0)) return undefined
    return { last, touches: new Map(later.sort(([left], [right]) => range.positionOf(left) - range.positionOf(right))) }
  }
}

/** Undefined for a page that is not committed, and `unknown` where a partial clone cannot fetch its versions. */
async function lastChangeOf(
  repository: Repository,
  head: string,
  path: string,
): Promise<Commit | 'unknown' | undefined> {
  try {
    const version = await versionAt(repository, head, path)
    const change = version && (await findLastChange(repository, version, false))
    return change?.verified === false ? 'unknown' : change?.commit
  } catch (error) {
    if (error instanceof ContentUnavailable) return 'unknown'
    throw error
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
