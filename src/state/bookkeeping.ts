import type { Document } from '../markdown/document'
import { findBodyFields } from '../markdown/fields'
import { STAMP_KEY } from '../markdown/front-matter'
import type { Span } from '../markdown/outline'
import { partAt } from '../markdown/spans'
import { ownDates } from './date/ownership'
import { spanWithTime } from './date/time-of-day'
import { shippedSections } from './shipped'

const MACHINE_KEYS = [STAMP_KEY, 'progress', 'current_plan']
const COUNTER_LABELS = ['Progress', 'Plan', 'Current Plan', 'Total Plans in Phase', 'Total plans completed']
// A longer header line carries news of its own, and not just "after the release".
const LONGEST_PLAIN_HEADER = 200

/** What machines keep, and so says nothing of whether anyone reread the file: dates, the stamp, Last Shipped, counters. */
export function bookkeepingSpans(document: Document, isGsd: boolean): Span[] {
  return [
    ...dateSpans(document, isGsd),
    ...frontMatterSpans(document),
    ...shippedSections(document).map(({ heading, end }) => ({ start: heading.start, end })),
    ...(isGsd ? findBodyFields(document, ...COUNTER_LABELS) : []),
  ]
}

function dateSpans(document: Document, isGsd: boolean): Span[] {
  return ownDates(document, isGsd).map((date) => {
    const line = partAt<Span>(date.inFrontMatter ? (document.frontMatter?.fields ?? []) : document.lines, date.start)
    if (line && date.kind !== 'activity' && line.end - line.start <= LONGEST_PLAIN_HEADER) return line
    return spanWithTime(document.text, date)
  })
}

/** The fences too, since a stamp may bring front matter to a file that had none. */
function frontMatterSpans({ frontMatter }: Document): Span[] {
  if (!frontMatter) return []
  const { fields, contentEnd, end } = frontMatter
  const fences = [
    { start: 0, end: fields[0]?.start ?? contentEnd },
    { start: contentEnd, end },
  ]
  return [...fences, ...fields.filter((field) => MACHINE_KEYS.includes(field.key))]
}
