import { createTwoFilesPatch, diffArrays, FILE_HEADERS_ONLY } from 'diff'
import { splitLines, withLineFeeds } from './text'

// The algorithm is quadratic in the size of the change.
const MOST_EDITS = 2000

export function unifiedDiff(path: string, before: string, after: string): string {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MOST_EDITS }
  const [old, now] = [withLineFeeds(before), withLineFeeds(after)]
  const patch = createTwoFilesPatch(`a/${path}`, `b/${path}`, old, now, undefined, undefined, options)
  return patch ?? `${path}: over ${MOST_EDITS} lines differ.\n`
}

/** The number of the line in `now` that replaced a line of `before` which matches. Undefined where none did. */
export function replacingLine(before: string, now: string, pattern: RegExp): number | undefined {
  const parts = diffArrays(splitLines(before), splitLines(now), { maxEditLength: MOST_EDITS }) ?? []
  let line = 1
  for (const [index, { removed, value }] of parts.entries()) {
    const [offset, next] = [removed ? value.findIndex((text) => pattern.test(text)) : -1, parts[index + 1]]
    if (offset !== -1 && next?.added) return line + Math.min(offset, next.count - 1)
    if (!removed) line += value.length
  }
  return undefined
}
