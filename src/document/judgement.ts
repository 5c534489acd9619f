import type { Document } from './document'
import { isHeadingOf } from './sections'

const JUDGEMENT_SECTIONS = ['Current Focus', 'Current Position', 'Blockers', 'Next Up', 'Pending Todos', 'Uncertain']

/** The sections that only a person can keep true, among those that the file has. */
export function judgementSections({ headings }: Document): string[] {
  return JUDGEMENT_SECTIONS.filter((name) => headings.some((heading) => isHeadingOf(heading.text, name)))
}
