import { isHeadingOf } from '../document/sections'
import type { Commit } from '../git/commits'
import type { FileFacts } from '../facts/facts'
import { code, listOf, shortHash } from '../support/words'

const JUDGEMENT_SECTIONS = ['Current Focus', 'Current Position', 'Blockers', 'Next Up', 'Pending Todos', 'Uncertain']

/** The sections that only a person can keep true, among those that the file has. */
export function judgementSections({ shape }: Pick<FileFacts, 'shape'>): string[] {
  const headings = shape?.document.headings ?? []
  return JUDGEMENT_SECTIONS.filter((name) => headings.some((heading) => isHeadingOf(heading.text, name)))
}

export function rereadAdvice(file: FileFacts, since: Commit): string {
  const sections = judgementSections(file)
  const tip = file.history?.tip
  const end = tip?.commit && tip.name !== 'HEAD' ? shortHash(tip.commit) : 'HEAD'
  const log = code(`git log --oneline ${shortHash(since.id)}..${end}`)
  return `Reread ${listOf(sections) || 'the file'} against what has landed since (${log}), and correct what no longer holds.`
}

export function describeChange({ id, authoredAt }: Commit): string {
  return `${shortHash(id)}, ${authoredAt.slice(0, 10)}`
}
