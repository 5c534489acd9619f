// Text that is no heading can also give a date a subject other than the file.
import { detailsBlocks } from '../../markdown/details'
import type { Document } from '../../markdown/document'
import type { ProseLine } from '../../markdown/outline'
import { sectionKey } from '../../markdown/sections'
import { contains, countBefore, partAt, slice } from '../../markdown/spans'
import { oncePer } from '../../../support/collections'
import type { DateCandidate } from './candidates'
import { findLabels, wholeLabel } from './labels'

const NAME_OF_THE_FILE =
  /^(?:(?:about(?: this)?|current|project|document|file) )*(?:state|status|meta|metadata|info|information|document|file|overview|summary|about)$/
const MENTIONS_THE_FILE =
  /\b(?:this|here|doc(?:ument)?|state|status|read|keep|sessions?|source of truth|owner|author|maintain\w*|version|phase|created)\b|^\W*(?:file|page|v\d)/i
// As in `Branch: main · Updated: …`, where the date is one field among others.
const ENDS_IN_A_FIELD = /[:：][^:：]*[^\s.,(—–-]\s*$/
const MARKUP = /<[^<>]*>|[*_]/g

/** Whether a heading or a label, such as `Project status`, stands for the file as a whole. */
export function namesTheFile(label: string): boolean {
  return wholeLabel(label) !== undefined || NAME_OF_THE_FILE.test(sectionKey(label.replace(/\(.*/, '')))
}

export function hasAnotherSubject(document: Document, date: DateCandidate): boolean {
  const line = partAt(document.lines, date.start)
  if (!line || line.place === 'heading' || line.place === 'comment') return false
  const isInSummary = document.text.slice(date.start, line.end).includes('</summary>')
  const folded = isInSummary ? [] : detailsBlocks(document).filter((block) => contains(block, date.start))
  const labels = [...folded.map(({ summary }) => summary), leadIns(document).get(line) ?? []].flat()
  return !labels.every(namesTheFile) || followsAnotherSubject(document, date, line)
}

/** For each line that has one, the text such as `Backups:` that introduces its list, table or paragraph. */
const leadIns = oncePer(({ text, lines, items, tables }: Document): Map<ProseLine, string> => {
  const topItems = items.filter(({ depth }) => depth === 1)
  const found = new Map<ProseLine, string>()
  let leadIn: string | undefined
  let wasListed = false
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1]
    const isAdjacent = above?.line === line.line - 1
    const isListed = (partAt(topItems, line.start) ?? partAt(tables, line.start)) !== undefined
    if (above?.place === 'heading' || (!isListed && !isAdjacent)) leadIn = undefined
    else if (above?.place === 'paragraph' && !wasListed) {
      const label = slice(text, above).replace(MARKUP, '').trim()
      // Without a colon, a few words still caption a list that starts on the very next line.
      const isCaption = isListed && isAdjacent && /^[^:：.!?]{1,40}$/.test(label)
      if (isCaption || /[:：]$/.test(label)) leadIn = label
    }
    if (leadIn !== undefined) found.set(line, leadIn)
    wasListed = isListed
  }
  return found
})

/** As in `Price list. Last updated: …`: words precede the label on its line, and do not speak of the file. */
function followsAnotherSubject({ text, lines }: Document, date: DateCandidate, line: ProseLine): boolean {
  const label = findLabels(text.slice(line.start, date.start)).at(-1)
  const before = text.slice(line.start, line.start + (label?.start ?? 0)).replace(MARKUP, '')
  if (line.place === 'row' || !/\p{L}/u.test(before) || ENDS_IN_A_FIELD.test(before)) return false
  // A line that starts in lower case continues a sentence, whose subject is on the line above.
  const above = lines[countBefore(lines, line.start) - 1]
  const isWrapped = above?.line === line.line - 1 && above.place === 'paragraph' && /^[a-z]/.test(before)
  return !MENTIONS_THE_FILE.test(isWrapped ? `${slice(text, above)} ${before}` : before)
}
