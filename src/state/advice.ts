import type { Document } from '../markdown/document'
import { isHeadingOf } from '../markdown/sections'
import { code, shellWord } from '../support/words'

const HAND_KEPT = ['Current Focus', 'Current Position', 'Blockers', 'Next Up', 'Pending Todos', 'Uncertain']

/** The sections that only a person can keep true, among those that the file has. */
export function handKeptSections({ headings }: Document): string[] {
  return HAND_KEPT.filter((name) => headings.some((heading) => isHeadingOf(heading.text, name)))
}

/** A write verb as the user would type it for this file. */
export function verbFor({ path }: { path: string }, verb: string): string {
  return code(`statefresh ${verb}${path === 'STATE.md' ? '' : ` --path ${shellWord(path)}`}`)
}
