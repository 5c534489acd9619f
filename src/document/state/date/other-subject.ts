// Text that is no heading can also give a date a subject other than the file.
import { detailsBlocks } from '../../markdown/details'
import type { Document } from '../../markdown/document'
import type { ProseLine } from '../../markdown/outline'
import { sectionKey } from '../../markdown/sections'
import { contains, partAt, slice } from '../../markdown/spans'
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
  const { text } = document
  const summaries = detailsBlocks(document)
    .filter((block) => contains(block, date.start) && !text.slice(date.start, line.end).includes('</summary>'))
    .map(({ summary }) => summary)
  const paragraph = paragraphUpTo(document, line)
  const labels = [...summaries, ...leadIns(document, line, paragraph)]
  return !labels.every(namesTheFile) || followsAnotherSubject(document, date, line, paragraph)
}

/** The line and those directly above it, back to a blank line or a heading. */
function paragraphUpTo({ lines }: Document, line: ProseLine): ProseLine[] {
  const last = lines.indexOf(line)
  const first = lines.findLastIndex((other, index) => {
    const above = lines[index - 1]
    return index <= last && (above?.line !== other.line - 1 || above.place === 'heading')
  })
  return lines.slice(first, last + 1)
}

/** The lines such as `Backups:` that introduce the list, the table or the paragraph in which the line stands. */
function leadIns({ text, lines, items, tables }: Document, line: ProseLine, paragraph: ProseLine[]): string[] {
  const isListed = ({ start }: ProseLine): boolean =>
    partAt(tables, start) !== undefined || items.some((item) => contains(item, start))
  const earlier = lines.slice(0, lines.indexOf(line))
  const above = isListed(line) ? earlier.findLast((other) => !isListed(other)) : paragraph.slice(0, -1)[0]
  if (above?.place !== 'paragraph') return []
  const label = slice(text, above).replace(MARKUP, '').trim()
  // Without a colon, a few words still caption a list that starts on the very next line.
  const isCaption = isListed(line) && paragraph.includes(above) && /^[^:：.!?]{1,40}$/.test(label)
  return isCaption || /[:：]$/.test(label) ? [label] : []
}

/** As in `Price list. Last updated: …`: words precede the label on its line, and do not speak of the file. */
function followsAnotherSubject(
  { text }: Document,
  date: DateCandidate,
  line: ProseLine,
  paragraph: ProseLine[],
): boolean {
  const label = findLabels(text.slice(line.start, date.start)).at(-1)
  const before = text.slice(line.start, line.start + (label?.start ?? 0)).replace(MARKUP, '')
  if (line.place === 'row' || !/\p{L}/u.test(before) || ENDS_IN_A_FIELD.test(before)) return false
  // A line that starts in lower case continues a sentence, whose subject is on an earlier line.
  const wrapped = /^[a-z]/.test(before) ? paragraph.slice(0, -1).map((other) => slice(text, other)) : []
  return ![...wrapped, before].some((words) => MENTIONS_THE_FILE.test(words))
}
