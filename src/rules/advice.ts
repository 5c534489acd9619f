import { handKeptSections } from '../document/hand-kept'
import type { FileFacts } from '../facts/facts'
import type { Commit } from '../git/commits'
import { localDay } from '../support/calendar'
import { code, listOf, shellWord, shortHash } from '../support/words'

/** A write verb as the user would type it for this file. */
export function verbFor({ path }: FileFacts, verb: string): string {
  return code(`statefresh ${verb}${path === 'STATE.md' ? '' : ` --path ${shellWord(path)}`}`)
}

export function rereadAdvice(file: FileFacts, since: Commit): string {
  const sections = file.shape ? handKeptSections(file.shape.document) : []
  const tip = file.history?.tip
  const end = tip?.commit && tip.name !== 'HEAD' ? shortHash(tip.commit) : 'HEAD'
  const log = code(`git log --oneline ${shortHash(since.id)}..${end}`)
  return `Reread ${listOf(sections) || 'the file'} against what has landed since (${log}), and correct what no longer holds.`
}

export function slimmingAdvice(file: FileFacts): string {
  const hasSurplus = (file.shape?.shipped?.length ?? 0) > (file.settings.limits['max-shipped'] ?? Infinity)
  const start = hasSurplus ? ` Start with ${verbFor(file, 'sync')}, which archives the surplus of Last Shipped.` : ''
  return `keep what is true now, link to detail, and move history to an archive file.${start}`
}

export function describeChange({ id, authoredAt }: Commit): string {
  return `${shortHash(id)}, ${localDay(authoredAt)}`
}
