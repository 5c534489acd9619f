import type { Document } from './document'
import { isHeadingOf } from './sections'

const HAND_KEPT = ['Current Focus', 'Current Position', 'Blockers', 'Next Up', 'Pending Todos', 'Uncertain']

/** The sections that only a person can keep true, among those that the file has. */
export function handKeptSections({ headings }: Document): string[] {
  return HAND_KEPT.filter((name) => headings.some((heading) => isHeadingOf(heading.text, name)))
}
