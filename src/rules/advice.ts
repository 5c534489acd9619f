import type { Commit } from '../git/commits'
import { handKeptSections, verbFor } from '../state/advice'
import { localDay } from '../support/calendar'
import { code, listOf, shortHash } from '../support/words'
import type { FileFacts } from './facts'

export function rereadAdvice(file: FileFacts, since: Commit): string {
  const sections = file.parsed ? handKeptSections(file.parsed.document) : []
  const tip = file.history?.tip
  const end = tip?.commit && tip.name !== 'HEAD' ? shortHash(tip.commit) : 'HEAD'
  const log = code(`git log --oneline ${shortHash(since.id)}..${end}`)
  return `Reread ${listOf(sections) || 'the file'} against what has landed since (${log}), and correct what no longer holds.`
}

export function slimmingAdvice(file: FileFacts): string {
  const hasSurplus = (file.parsed?.shipped?.length ?? 0) > (file.settings.limits['max-shipped'] ?? Infinity)
  const start = hasSurplus ? ` Start with ${verbFor(file, 'sync')}, which archives the surplus of Last Shipped.` : ''
  return `keep what is true now, link to detail, and move history to an archive file.${start}`
}

export function describeChange({ id, authoredAt }: Commit): string {
  return `${shortHash(id)}, ${localDay(authoredAt)}`
}
