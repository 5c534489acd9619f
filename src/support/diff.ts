import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { withLineFeeds } from './text'

// The algorithm is quadratic in the size of the change.
const MOST_EDITS = 2000

export function unifiedDiff(path: string, before: string, after: string): string {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MOST_EDITS }
  const patch = createTwoFilesPatch(
    `a/${path}`,
    `b/${path}`,
    withLineFeeds(before),
    withLineFeeds(after),
    undefined,
    undefined,
    options,
  )
  return patch ?? `${path}: over ${MOST_EDITS} lines differ.\n`
}
