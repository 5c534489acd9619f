// Which labelled dates are the file's own. Only these are held against git, and only these does a write move.
import type { Document } from '../../markdown/document'
import { BOLD_LINE_DEPTH, type Heading } from '../../markdown/outline'
import { allSections, type Section } from '../../markdown/sections'
import { contains, partAt } from '../../markdown/spans'
import { isReadByGsd } from '../advice'
import { dateCandidates, type DateCandidate } from './candidates'
import { firstSectionStart } from './label-context'
import { hasAnotherSubject, namesTheFile } from './other-subject'

const THEMATIC_BREAK = /\n[ \t\r]*\n(?:-{3,}|\*{3,}|_{3,})[ \t\r]*\n/

/** A date belongs to the section that it stands in, unless that section is about the file or the date is a footer. */
export function ownDates(document: Document, isGsd: boolean): DateCandidate[] {
  const candidates = dateCandidates(document).filter(
    (date) => (isGsd && date.kind === 'activity') || !hasAnotherSubject(document, date),
  )
  const sections = sectionsOf(document, candidates)
  const inSections = candidates.filter(({ start }) => start >= (sections[0]?.heading.start ?? Infinity))

  return candidates.filter((date) => {
    const headings = sections
      .filter(({ heading, end }) => heading.start <= date.start && date.start <= end)
      .map(({ heading }) => heading)
    const [heading, ...subheadings] = headings
    if (!heading) return date.prominent || date.kind === 'updated' || isOnlyOfItsKind(date, candidates)
    if (date.prominent && followsABreak(document, subheadings.at(-1) ?? heading, date)) return true
    if (isGsd && headings.some(({ text }) => isReadByGsd(text)) && date.kind === 'activity') return true
    if (subheadings.length > 0) return false
    if (isGsd && (date.kind === 'activity' || isReadByGsd(heading.text))) return true
    // Where several sections have such a date, each has its own.
    if (!isOnlyOfItsKind(date, inSections)) return false
    return isAboutTheFile(document, heading, date) || isClosingLine(document, heading, date, candidates)
  })
}

/** Bold lines divide only a file that has no sections, and there the first may be a subtitle. */
function sectionsOf(document: Document, dates: DateCandidate[]): Section[] {
  const all = allSections(document)
  const bodyStart = firstSectionStart(document)
  const isBold = ({ heading }: Section): boolean => heading.depth === BOLD_LINE_DEPTH
  if (bodyStart < Infinity) return all.filter((section) => section.heading.start >= bodyStart && !isBold(section))
  return all.filter((section) => isBold(section) && !dates.some(({ line }) => line === section.heading.line)).slice(1)
}

function isOnlyOfItsKind(date: DateCandidate, dates: DateCandidate[]): boolean {
  return dates.every((other) => other === date || other.kind !== date.kind)
}

function followsABreak({ text }: Document, heading: Heading, date: DateCandidate): boolean {
  return THEMATIC_BREAK.test(text.slice(heading.end, date.start))
}

function isAboutTheFile({ headings }: Document, heading: Heading, date: DateCandidate): boolean {
  // Without a title, the first heading serves as one.
  const isTitle = heading === headings[0]
  return isTitle || contains(heading, date.start) || isReadByGsd(heading.text) || namesTheFile(heading.text)
}

/** A footer without a break above it: a paragraph of its own after the last section's text, which no other date contradicts. */
function isClosingLine(
  { text, lines, items }: Document,
  heading: Heading,
  date: DateCandidate,
  candidates: DateCandidate[],
): boolean {
  const line = partAt(lines, date.start)
  if (!line || !date.prominent || line.place === 'row' || items.some((item) => contains(item, date.start))) return false
  const dayOf = (other: DateCandidate): string | undefined => ('day' in other ? other.day : undefined)
  return (
    date.kind === 'updated' &&
    line === lines.at(-1) &&
    /\S[ \t\r]*\n\s*\n[> ]*$/.test(text.slice(heading.end, line.start).slice(-200)) &&
    candidates.every((other) => other.kind === 'activity' || dayOf(other) === dayOf(date))
  )
}
