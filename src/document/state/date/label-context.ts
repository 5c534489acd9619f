// Whether the words and the place around a date label make it the document's own.
import type { Document } from '../../markdown/document'
import { BOLD_LINE_DEPTH, type Heading, type ProseLine } from '../../markdown/outline'
import { contains, countBefore, partAt, type Placed } from '../../markdown/spans'
import { sectionKey } from '../../markdown/sections'
import type { Label } from './labels'

const DECORATION = /(?:<!--|<\/?\w[^>]*>|[\s*_"'`#>[{~]|[\u2190-\u2bff\udc00-\udfff\ud83c-\ud83e]|\ufe0f|\u200d)+/g
const CLAUSE_END = /(?:[.·•|;,(（。，；—–/-]|(?:^|this)(?:file|document|doc|page|state(?:\.md)?|status)(?:was)?)$/i
const OTHER_FILE = /(?:\w\.[a-z]{2,4}|\]\([^)]*\))[`*_)]*\s*[-—–,:(（][\s*_]*$|\w\.md[`*_]*\s*$/i
const NAMES_THE_PROJECT = /^\W*(?:project|repo(?:sitory)?) ?[:—–]|\b(?:project|repo(?:sitory)?)\W*$/i
const FOOTER_LINES = 3

/** Where the first heading after the title and its subtitle starts. Infinity where there is none. */
export function firstSectionStart(document: Document): number {
  const headings = document.headings.filter((heading) => heading.depth < BOLD_LINE_DEPTH)
  const titles = headings[0]?.depth === 1 || headings.length === 1 ? 1 : 0
  return headings[hasSubtitle(document, headings) ? 2 : titles]?.start ?? Infinity
}

/** A heading straight under the title is a subtitle if it names the project, or if its level sets it apart from the sections. */
function hasSubtitle({ text }: Document, [title, next, ...sections]: Heading[]): boolean {
  if (title?.depth !== 1 || !next || text.slice(title.end, next.start).trim() !== '') return false
  const name = sectionKey(next.text)
  if (NAMES_THE_PROJECT.test(next.text) || ` ${sectionKey(title.text)} `.includes(` ${name} `)) return true
  return next.depth === 1 ? sections.every(({ depth }) => depth > 1) : (sections[0]?.depth ?? Infinity) < next.depth
}

/** Whether a part lies above the first section, or in the last lines. */
export function prominence(document: Document): (part: Placed) => boolean {
  const { headings, lines } = document
  const lastHeading = headings.findLast((heading) => heading.depth < BOLD_LINE_DEPTH)
  const preambleEnd = Math.min(firstSectionStart(document), lines[25]?.start ?? Infinity)
  const footerStart = Math.max(lines.at(-FOOTER_LINES)?.start ?? 0, lastHeading?.end ?? 0)
  return ({ start }) => start < preambleEnd || start >= footerStart
}

/** Struck out, or the date of a listed thing or of a file that the line has just named. */
export function isAboutSomethingElse(
  { text, items }: Document,
  line: ProseLine,
  labelStart: number,
  prominent: boolean,
): boolean {
  const before = text.slice(Math.max(line.start, labelStart - 120), labelStart)
  const item = items[countBefore(items, line.start + 1) - 1]
  const depth = item && contains(item, line.start) ? item.depth : 0
  const namesAFile = /(?<!state)\.md\b|\]\(/i.test(before)
  return (
    before.split('~~').length % 2 === 0 ||
    depth > 1 ||
    (namesAFile && (depth > 0 || !prominent || /^see\b/i.test(before)))
  )
}

/** Whether the label opens its line, opens a later clause, or is just part of a sentence. */
export function labelPosition(
  document: Document,
  line: ProseLine,
  label: Label,
  hasColon: boolean,
): 'opens' | 'clause' | 'none' {
  const labelStart = line.start + label.start
  const before = document.text.slice(Math.max(line.start, labelStart - 120), labelStart)
  const words = before.replace(DECORATION, '')
  const isTitle = line.place === 'heading' && partAt(document.headings.slice(0, 1), line.start) !== undefined
  // `## Updated 2026-03-01` heads a journal entry.
  if (line.place === 'heading' && !isTitle && (label.kind === 'bare' || words !== '')) return 'none'
  if (/^[|(（]?$/.test(words)) return 'opens'
  if (isTitle) return 'clause'
  if (OTHER_FILE.test(before) && !/state\.md\W*$/i.test(before)) return 'none'
  const isCapitalised = /[^a-zа-я]/.test(document.text.charAt(labelStart))
  return CLAUSE_END.test(words) || (hasColon && isCapitalised && (label.kind !== 'bare' || /\d$/.test(words)))
    ? 'clause'
    : 'none'
}

/** A prominent line outside any list: in a list, "Updated 2026-03-01" is an entry of a log. */
export function isOwnLine(document: Document, line: ProseLine, prominent: boolean): boolean {
  return prominent && !isInListOfASection(document, line)
}

/** In a row or a list item, a later clause is about the entry's subject. */
export function isInAnEntry({ items }: Document, line: ProseLine): boolean {
  return line.place === 'row' || items.some((item) => contains(item, line.start))
}

function isInListOfASection({ items, headings }: Document, line: ProseLine): boolean {
  return countBefore(headings, line.start) > 1 && items.some((item) => contains(item, line.start))
}
