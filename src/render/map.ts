import type { DocsMap, Explanation, LinkedFacts } from '../report/docs-map'
import { localDay } from '../support/calendar'
import { plural, printable, shortHash } from '../support/words'
import { markdownCode, markdownMessage, markdownText, table } from './markdown'
import type { Palette } from './text'

const UNKNOWN = 'freshness unknown'
const WHY_UNKNOWN =
  "Unknown means that no tracked file outside the tree is linked, no page is committed, or the clone lacks the pages' history."

export function renderMap({ dir, regions, unreadable = [], explain }: DocsMap, palette: Palette): string {
  const problems = unreadable.map(({ message }) => palette.yellow(`Not read: ${printable(message)}`))
  if (explain) return [...explanationLines(explain, palette), ...problems].join('\n')
  const lines = regions.flatMap((region) => [
    `${palette.bold(printable(region.name))}  ${printable(region.title)} (${plural(region.page_count, 'page')})`,
    `  ${describeFacts(region, palette)}`,
    ...(region.pages ?? []).map((page) => `    ${printable(page.path)}: ${describeFacts(page, palette)}`),
  ])
  const hasUnknown = regions
    .flatMap((region) => [region, ...(region.pages ?? [])])
    .some((facts) => facts.pages_changed_at === undefined)
  const footer = hasUnknown ? ['', palette.dim(WHY_UNKNOWN)] : []
  return [...(lines.length > 0 ? lines : [`${printable(dir)} has no Markdown pages.`]), ...problems, ...footer].join(
    '\n',
  )
}

function describeFacts({ pages_changed_at, code_changes_since = 0 }: LinkedFacts, palette: Palette): string {
  if (pages_changed_at === undefined) return palette.dim(UNKNOWN)
  return `changed ${localDay(pages_changed_at)}; ${plural(code_changes_since, 'commit')} to linked files since`
}

function explanationLines(page: Explanation, palette: Palette): string[] {
  const { path, linked_files, commits = [] } = page
  return [
    `${palette.bold(printable(path))}: ${describeFacts(page, palette)}`,
    '',
    `It links ${plural(linked_files.length, 'tracked file')} outside the tree.`,
    ...linked_files.map((file) => `  ${printable(file)}`),
    ...commits.flatMap(({ commit, date, subject, files }) => [
      '',
      `${palette.yellow(shortHash(commit))} ${localDay(date)} ${printable(subject)}`,
      ...files.map((file) => `  ${printable(file)}`),
    ]),
  ]
}

export function mapBlocks({ dir, regions, unreadable = [] }: DocsMap, most: number): string[] {
  const rows = regions
    .slice(0, most)
    .map(({ name, title, page_count, pages_changed_at, code_changes_since }) => [
      markdownCode(name),
      markdownText(title),
      String(page_count),
      pages_changed_at === undefined ? '_unknown_' : localDay(pages_changed_at),
      String(code_changes_since ?? ''),
    ])
  return [
    `### Map of ${markdownCode(dir)}`,
    table(['Region', 'Title', 'Pages', 'Pages changed', 'Commits to linked files since'], 'llrlr', rows),
    ...unreadable.slice(0, most).map(({ message }) => `Not read: ${markdownMessage(message)}`),
  ]
}
