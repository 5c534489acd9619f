// Decides which labelled dates are the file's own. Only those are compared with git, and moved by a write.
import type { Document } from '../../markdown/document'
import { BOLD_LINE_DEPTH, type Heading } from '../../markdown/outline'
import { allSections, type Section } from '../../markdown/sections'
import { contains, partAt } from '../../markdown/spans'
import { isReadByGsd } from '../../gsd/position'
import { dateCandidates, type DateCandidate } from './candidates'
import { firstSectionStart } from './label-context'
import { hasAnotherSubject, namesTheFile } from './other-subject'

const THEMATIC_BREAK = /\n[ \t\r]*\n(?:-{3,}|\*{3,}|_{3,})[ \t\r]*\n/

export type HeaderDate = DateCandidate

/** The rank of each kind of label: in the header or footer, then elsewhere. The lowest wins. */
const RANKS = { updated: [0, 2], bare: [1, 5], reviewed: [3, 7], activity: [4, 6], asOf: [8, 9] } as const

/** The document's own date, readable or not. Undefined where it states none. */
export function headerDate(document: Document, isGsd: boolean): HeaderDate | undefined {
  const candidates = ownDates(document, isGsd)
  return (isGsd ? newestGsdDate(candidates) : undefined) ?? mostProminent(candidates)
}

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

/** Bold lines count as section headings only in a file that has no real ones, where the first may be a subtitle. */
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

/** A footer with no `---` above it: the file's last paragraph, if no other date in the file differs from it. */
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

/** GSD keeps several dates and does not move them together. */
export function isGsdDate({ kind }: DateCandidate): boolean {
  return kind === 'updated' || kind === 'activity'
}

function newestGsdDate(candidates: DateCandidate[]): DateCandidate | undefined {
  let newest: (DateCandidate & { day: string }) | undefined
  for (const candidate of candidates) {
    if ('day' in candidate && isGsdDate(candidate) && candidate.day > (newest?.day ?? '')) newest = candidate
  }
  return newest
}

function mostProminent(candidates: DateCandidate[]): DateCandidate | undefined {
  const rank = ({ kind, prominent }: DateCandidate): number => RANKS[kind][prominent ? 0 : 1]
  return candidates.toSorted((left, right) => rank(left) - rank(right))[0]
}
