import { leadingPhaseId } from '../gsd/phase-id'
import { statusWordFor } from '../gsd/position'
import type { Document } from '../markdown/document'
import { findBodyFields } from '../markdown/fields'
import { STAMP_KEY } from '../markdown/front-matter'
import { partAt, type Span } from '../markdown/spans'
import { ownDates } from './date/ownership'
import { spanWithTime } from './date/time-of-day'
import { shippedSections } from './shipped'

const MACHINE_KEYS = [STAMP_KEY, 'progress', 'current_plan']
const COUNTER_LABELS = ['Progress', 'Plan', 'Current Plan', 'Total Plans in Phase', 'Total plans completed']
const POSITION_LABELS = [
  'Milestone',
  'Current milestone',
  'Phase',
  'Current Phase',
  'Active Phase',
  'Current Phase Name',
]
// A date's line counts as bookkeeping up to this length. A longer one has real content beside the date.
const LONGEST_PLAIN_LINE = 200

/** The dates, the stamp, Last Shipped and the counters. Tools write these, so they show no rereading of the file. */
export function bookkeepingSpans(document: Document, isGsd: boolean): Span[] {
  return [
    ...dateSpans(document, isGsd),
    ...frontMatterSpans(document),
    ...shippedSections(document).map(({ heading, end }) => ({ start: heading.start, end })),
    ...(isGsd ? findBodyFields(document, ...COUNTER_LABELS) : []),
  ]
}

/**
 * GSD's front matter, and the fields of the body that give its position. A command sets these without anyone rereading
 * the file. They are apart from `bookkeepingSpans` because a merge cannot work them out again, and so may drop neither side's.
 */
export function gsdPositionSpans(document: Document): Span[] {
  const inBody = [
    ...findBodyFields(document, ...POSITION_LABELS),
    ...findBodyFields(document, 'Status').filter(({ value }) => statusWordFor(value) !== undefined),
    ...findBodyFields(document, 'Current focus').filter(({ value }) => leadingPhaseId(value) !== undefined),
  ]
  return [
    { start: 0, end: document.frontMatter?.end ?? 0 },
    ...inBody.filter(({ start, end }) => end - start <= LONGEST_PLAIN_LINE),
  ]
}

function dateSpans(document: Document, isGsd: boolean): Span[] {
  return ownDates(document, isGsd).map((date) => {
    const line = partAt<Span>(date.inFrontMatter ? (document.frontMatter?.fields ?? []) : document.lines, date.start)
    if (line && date.kind !== 'activity' && line.end - line.start <= LONGEST_PLAIN_LINE) return line
    return spanWithTime(document.text, date)
  })
}

/** Includes the `---` lines, since adding a stamp may add front matter to a file that had none. */
function frontMatterSpans({ frontMatter }: Document): Span[] {
  if (!frontMatter) return []
  const { fields, contentEnd, end } = frontMatter
  const fences = [
    { start: 0, end: fields[0]?.start ?? contentEnd },
    { start: contentEnd, end },
  ]
  return [...fences, ...fields.filter((field) => MACHINE_KEYS.includes(field.key))]
}
