import { posix } from 'node:path'
import { fromTypedPath, type Project } from '../repository/project/project'
import type { DocsMap, Region } from '../report/docs-map'
import { groupBy } from '../support/collections'
import { Failure } from '../support/failure'
import { isOutside } from '../support/paths'
import { compareText } from '../support/text'
import { code } from '../support/words'
import { explain, factsOf, pageFacts, readPageHistory } from './page-facts'
import { listPages, readPage, regionName, type Page } from './pages'

export interface MapRequest {
  /** As typed. Default: `docs` at the root. */
  dir?: string
  mentions?: boolean
  pages?: boolean
  explain?: string
  onProgress?: (task: string, done: number, total: number) => void
}

export async function mapDocs(project: Project, request: MapRequest): Promise<DocsMap> {
  const dir = treeOf(project, request.dir)
  const paths = await listPages(project, dir)
  const explained = request.explain === undefined ? undefined : pageNamed(project, dir, paths, request.explain)
  const pages: Page[] = []
  for (const path of paths) {
    pages.push(await readPage(project, dir, path, request.mentions))
    request.onProgress?.('pages', pages.length, paths.length)
  }
  const history = await readPageHistory(project, paths, (read, total) => request.onProgress?.('commits', read, total))

  const regionOf = async ([name, members]: [string, Page[]]): Promise<Region> => ({
    name,
    title: regionTitle(posix.join(dir, name), members),
    page_count: members.length,
    ...(await factsOf(history, members)),
    pages: request.pages ? await Promise.all(members.map((page) => pageFacts(history, page))) : undefined,
  })
  const regions = await Promise.all([...groupBy(pages, ({ path }) => regionName(dir, path))].map(regionOf))
  const unreadable = pages.flatMap(({ path, problem }) => (problem === undefined ? [] : [{ path, message: problem }]))
  const subject = pages.find(({ path }) => path === explained)
  return {
    schema: 'statefresh/map/1',
    dir,
    regions: regions.sort((left, right) => compareText(left.name, right.name)),
    unreadable: unreadable.length > 0 ? unreadable : undefined,
    explain: subject && (await explain(project, history, subject)),
  }
}

function treeOf({ tree, repository }: Project, typed: string | undefined): string {
  const dir = tree.realPathOf(typed === undefined ? 'docs' : fromTypedPath(tree.root, repository.prefix, typed))
  if (!isOutside(dir) && tree.isFolder(dir)) return dir
  throw new Failure(
    'no-such-folder',
    `${code(typed ?? 'docs')} is not a folder in this repository.`,
    'Name the folder that holds the docs.',
  )
}

function pageNamed({ tree, repository }: Project, dir: string, paths: string[], typed: string): string {
  const readings = [fromTypedPath(tree.root, repository.prefix, typed), posix.join(dir, typed)]
  const page = readings.find((path) => paths.includes(path))
  if (page !== undefined) return page
  throw new Failure(
    'no-such-file',
    `${code(typed)} is not a page of ${code(dir)}.`,
    '`statefresh map --pages` lists them.',
  )
}

function regionTitle(folder: string, pages: Page[]): string {
  const index = pages.find(
    ({ path }) => posix.dirname(path) === folder && /^(?:readme|_?index)\./i.test(posix.basename(path)),
  )
  return index?.title ?? posix.basename(folder)
}
