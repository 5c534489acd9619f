import { splitLines, squeeze } from '../support/text'
import { dateCandidates } from './date-candidates'
import { tryParseDocument, type Document } from './document'
import { findBodyFields } from './fields'
import { STAMP_KEY } from './front-matter'
import type { Span } from './outline'
import { shippedSections } from './shipped'
import { outside, partAt } from './spans'
import { spanWithTime } from './time-of-day'

const MACHINE_KEYS = [STAMP_KEY, 'progress', 'current_plan']
const COUNTER_LABELS = ['Progress', 'Plan', 'Current Plan', 'Total Plans in Phase']
// A longer header line carries news of its own, and not just "after the release".
const LONGEST_PLAIN_HEADER = 200

/** Tests whether an earlier text has the same prose: everything but the date, the stamp, Last Shipped and counters. */
export function hasSameProse(document: Document, isGsd: boolean): (earlierText: string) => Promise<boolean> {
  const fragments = proseFragments(document, isGsd)
  const prose = fragments.join('')
  return async (earlierText) => {
    // Most versions lack some line of the present prose, which settles it without a parse.
    if (!containsInOrder(squeeze(earlierText), fragments)) return false
    const earlier = await tryParseDocument(earlierText)
    return earlier !== undefined && proseFragments(earlier, isGsd).join('') === prose
  }
}

function proseFragments(document: Document, isGsd: boolean): string[] {
  const spans = [
    ...dateSpans(document),
    ...frontMatterSpans(document),
    ...shippedSections(document).map(({ heading, end }) => ({ start: heading.start, end })),
    ...(isGsd ? findBodyFields(document, ...COUNTER_LABELS) : []),
  ]
  return outside(document.text, spans)
    .flatMap(splitLines)
    .map(squeeze)
    .filter((fragment) => fragment !== '' && fragment !== '>')
}

function dateSpans(document: Document): Span[] {
  return dateCandidates(document).map((date) => {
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

function containsInOrder(text: string, fragments: string[]): boolean {
  let offset = 0
  return fragments.every((fragment) => {
    const found = text.indexOf(fragment, offset)
    offset = found + fragment.length
    return found !== -1
  })
}
