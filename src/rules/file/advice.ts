import type { Commit } from '../../repository/git/commits'
import { allSections } from '../../document/markdown/sections'
import { slice } from '../../document/markdown/spans'
import { handKeptSections, isReadByGsd, recordAdvice, verbFor } from '../../document/state/advice'
import { localDay } from '../../support/calendar'
import { sizeOf } from '../../support/text'
import { code, listOf, plural, shortHash } from '../../support/words'
import type { FileFacts } from '../facts'

export function rereadAdvice(file: FileFacts, since: Commit): string {
  const sections = file.parsed ? handKeptSections(file.parsed.document) : []
  const { tip, commits, lastChange } = file.age ?? {}
  if (commits === 0 && since.id === lastChange?.id) {
    return `No commit has landed since, so check that ${listOf(sections) || 'the file'} still ${sections.length > 1 ? 'tell' : 'tells'} a reader where the project stands.`
  }
  const end = tip?.commit && tip.name !== 'HEAD' ? shortHash(tip.commit) : 'HEAD'
  const log = code(`git log --oneline ${shortHash(since.id)}..${end}`)
  return `Reread ${listOf(sections) || 'the file'} against what has landed since (${log}), and correct what no longer holds.`
}

export function refreshAdvice(file: FileFacts, since: Commit): string {
  return `${rereadAdvice(file, since)} Then ${recordAdvice(file, file.parsed?.header)}.`
}

export function slimmingAdvice(file: FileFacts): string {
  const hasSurplus = (file.parsed?.shipped?.length ?? 0) > (file.settings.limits['max-shipped'] ?? Infinity)
  const largest = longestSection(file)
  const start = hasSurplus ? ` Start with ${verbFor(file, 'sync')}, which archives the surplus of Last Shipped.` : ''
  const means = largest === '' ? '' : ` with ${verbFor(file, 'edit archive <section>')}`
  return `keep what is true now, link to detail, and move history out${means}.${start || largest}`
}

/** Names the largest section without advising to archive it: only a reader can tell whether it is history. */
function longestSection({ parsed, settings }: FileFacts): string {
  if (!parsed) return ''
  const [longest] = allSections(parsed.document)
    .filter(({ heading }) => heading.depth > 1)
    .sort((left, right) => right.end - right.start - (left.end - left.start))
  if (!longest) return ''
  const { lines } = sizeOf(slice(parsed.document.text, longest))
  const { text } = longest.heading
  const mustStay = settings.profile === 'gsd' && isReadByGsd(text)
  return ` The largest section is ${code(text)}, with ${plural(lines, 'line')}${mustStay ? '; GSD needs that one, so shorten it by hand' : ''}.`
}

export function describeChange({ id, authoredAt }: Commit): string {
  return `${shortHash(id)}, ${localDay(authoredAt)}`
}
