import { posix } from 'node:path'
import type { Project } from '../facts/project'
import { readLogOf } from '../git/log'
import type { Explanation, LinkedFacts, PageFacts } from '../report/docs-map'
import { remember } from '../support/memoize'
import type { FileHistory } from './file-history'
import type { Page } from './pages'

export function factsOf(history: FileHistory | undefined, pages: Page[]): LinkedFacts {
  const covered = new Set(pages.flatMap((page) => page.covered))
  const last = history?.lastTouch(pages.map(({ path }) => path))
  if (!history || last === undefined || covered.size === 0) return {}
  const later = new Set([...covered].flatMap((path) => history.touchesAfter(last, path)))
  return { pages_changed_at: history.commits[last]?.authoredAt, code_changes_since: later.size }
}

export function pageFacts(history: FileHistory | undefined, page: Page): PageFacts {
  return { path: page.path, title: page.title ?? posix.basename(page.path), ...factsOf(history, [page]) }
}

export async function explain(
  { repository }: Project,
  history: FileHistory | undefined,
  page: Page,
): Promise<Explanation> {
  const explanation = { ...pageFacts(history, page), linked_files: page.covered }
  const last = history?.lastTouch([page.path])
  if (!history || last === undefined || page.covered.length === 0) return explanation

  const filesById = new Map<string, string[]>()
  const touches = page.covered.flatMap((path) =>
    history.touchesAfter(last, path).map((position) => ({ path, position })),
  )
  for (const { path, position } of touches.sort((left, right) => left.position - right.position)) {
    remember(filesById, history.commits[position]?.id ?? '', () => []).push(path)
  }
  const log = await readLogOf(repository.git, [...filesById.keys()])
  const commits = log.map(({ id, committedAt, subject }) => ({
    commit: id,
    date: committedAt,
    subject,
    files: filesById.get(id) ?? [],
  }))
  return { ...explanation, commits }
}
