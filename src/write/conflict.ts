import { conflictMarkers, conflictSides } from '../document/markdown/conflicts'
import { outside, partAt, within } from '../document/markdown/spans'
import { bookkeepingSpans } from '../document/state/bookkeeping'
import { headerDate } from '../document/state/date/ownership'
import { spanWithTime } from '../document/state/date/time-of-day'
import { shippedSections } from '../document/state/shipped'
import { Refusal } from '../support/failure'
import { collapse, splitLines } from '../support/text'
import { code } from '../support/words'
import { withTheirAdditions } from './additions'
import { draftOf, withSource, type Draft } from './draft'
import { entriesIn } from './handlers/shipped'

/** The file on each side of a merge conflict, with their added items merged into `ours`. Or only `ours`, if none. */
export interface Sides {
  ours: Draft
  theirs?: Draft
}

/** A conflict is accepted only where the sides differ in a date, a stamp, counters, shipped entries or added items. */
export async function sidesOf(
  draft: Draft,
  isGsd: boolean,
  readAncestor: () => Promise<string | undefined>,
): Promise<Sides> {
  const [marker] = conflictMarkers(draft.document)
  if (!marker) return { ours: draft }
  const texts = conflictSides(draft.source)
  if (texts) {
    const [ours, theirs] = [await withSource(draft, texts.ours), await withSource(draft, texts.theirs)]
    const proseIn = ({ document }: Draft): string =>
      outside(document.text, bookkeepingSpans(document, isGsd))
        .join('\n')
        .replace(/^[ \t]*>[ \t]*$|\s/gm, '')
    const ourNotes = new Set(shippedNotes(ours))
    const keepsRemarks =
      shippedNotes(theirs).every((note) => ourNotes.has(note)) &&
      ['', headerRemark(ours)].includes(headerRemark(theirs))
    if (keepsRemarks && proseIn(ours) === proseIn(theirs)) return { ours, theirs }
    const original = keepsRemarks ? await readAncestor() : undefined
    const ancestor = original === undefined ? undefined : await draftOf(draft.path, original)
    const merged = ancestor && (await withTheirAdditions({ ours, theirs, ancestor }, isGsd))
    if (merged) return { ours: merged, theirs }
  }
  throw new Refusal(
    'conflict-markers',
    `${code(draft.path)} has a merge conflict that goes beyond the date, the stamp, Last Shipped and added items.`,
    'Keep what is true from each side, and delete the marker lines.',
    { path: draft.path, line: marker.line },
  )
}

/** What the header's line says beyond its date and the customary "after <what>". */
function headerRemark({ document }: Draft): string {
  const header = headerDate(document, false)
  const line = header && partAt(document.lines, header.start)
  const remark = line ? document.text.slice(spanWithTime(document.text, header).end, line.end).replace(/^\W+/, '') : ''
  return /^after\b/i.test(remark) ? '' : collapse(remark)
}

/** What Last Shipped says besides its entries. */
function shippedNotes(draft: Draft): string[] {
  const entries = entriesIn(draft)
  return shippedSections(draft.document)
    .flatMap((section) => outside(draft.source, within(entries, section), section))
    .flatMap(splitLines)
    .map(collapse)
    .filter((line) => /[^\s|:-]/.test(line))
}
