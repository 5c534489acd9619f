import { slice, type Span, type TextEdit } from '../../document/markdown/spans'
import type { DateCandidate } from '../../document/state/date/candidates'
import { headerDate, ownDates } from '../../document/state/date/ownership'
import { restyleDate } from '../../document/state/date/restyle'
import { spanWithTime } from '../../document/state/date/time-of-day'
import { utcDay } from '../../support/calendar'
import { code } from '../../support/words'
import type { Draft, Handler, WriteContext } from '../draft'
import { cannot } from '../refusals'
import type { AssertionOf } from '../intent'
import { lineEnd } from '../line-edits'
import { insertUnderTitle } from '../new-places'

export const date: Handler<AssertionOf<'date'>> = {
  holds(draft, assertion, context) {
    const dates = datesToMove(draft, assertion, context)
    const { text } = draft.document
    return (
      headerAndDuplicates(draft, context).length > 0 &&
      dates.every((own) => slice(text, spanWithTime(text, own)) === restyleDate(text, own, context.now))
    )
  },

  edits(draft, assertion, context) {
    const dates = datesToMove(draft, assertion, context)
    if (dates.length > 0) return dates.map((own) => moveDate(draft, own, context.now))
    const today = utcDay(context.now)
    if (context.needsHeader) return [insertUnderTitle(draft, `> Last updated: ${today}`)]
    throw cannot(
      `${code(draft.path)} states no date of its own.`,
      `Add the line ${code(`> Last updated: ${today}`)} under its title, or record the reading with \`touch --stamp\`.`,
    )
  },
}

/** Other verbs than `touch` leave a date that is followed by an event: the event did not happen today. */
function datesToMove(draft: Draft, { keepsEventDates }: AssertionOf<'date'>, context: WriteContext): DateCandidate[] {
  const { text } = draft.document
  const dates = headerAndDuplicates(draft, context)
  const namesAnEvent = (own: DateCandidate): boolean =>
    (own.kind === 'activity' ? dates.length === 1 : context.isGsd) &&
    'day' in own &&
    /[^\s"'*_]/.test(text.slice(dateSpan(text, own).end, lineEnd(text, own.end)))
  return keepsEventDates ? dates.filter((own) => !namesAnEvent(own)) : dates
}

/** The header and its duplicates. `Last activity` dates an event, so it moves only if alone or in the future. */
function headerAndDuplicates({ document }: Draft, { isGsd, now }: WriteContext): DateCandidate[] {
  const header = headerDate(document, isGsd)
  if (!header) return []
  const dayOf = (candidate: DateCandidate): string => ('day' in candidate ? candidate.day : '')
  const candidates = ownDates(document, isGsd)
  const isDuplicate = (candidate: DateCandidate): boolean =>
    candidate.kind === 'updated' &&
    candidate.prominent &&
    dayOf(candidate) !== '' &&
    (isGsd || dayOf(candidate) === dayOf(header))
  const movesHeader = header.kind !== 'activity' || !candidates.some(isDuplicate) || dayOf(header) > utcDay(now)
  return candidates.filter((candidate) => isDuplicate(candidate) || (movesHeader && candidate.start === header.start))
}

function moveDate({ document: { text }, path }: Draft, own: DateCandidate, now: Date): TextEdit {
  if ('problem' in own && own.problem === 'unrecognised') {
    throw cannot(
      `The date on line ${own.line} of ${code(path)} is prose, which a new date would overwrite.`,
      'Start it with a date, as YYYY-MM-DD.',
    )
  }
  const gap = own.start === own.end && text[own.start - 1] !== ' ' ? ' ' : ''
  return { ...dateSpan(text, own), text: gap + restyleDate(text, own, now) }
}

/** All that moving a date rewrites: its time of day too, and a placeholder's brackets. */
export function dateSpan(text: string, own: DateCandidate): Span {
  const { start, end } = spanWithTime(text, own)
  const isSlot = 'problem' in own && text[start - 1] === '[' && text[end] === ']'
  return isSlot ? { start: start - 1, end: end + 1 } : { start, end }
}
