import type { Document } from '../../document/markdown/document'
import type { ListItem, Span } from '../../document/markdown/outline'
import { slice, within, type Edit } from '../../document/markdown/spans'
import { collapse } from '../../support/text'
import { code } from '../../support/words'
import type { Draft, Handler, WriteContext } from '../draft'
import type { AssertionOf } from '../intent'
import { appendBlock, insertAfterLine, lineStart, removeLines } from '../line-edits'
import { createSection, openBody, placeholderLines } from '../new-places'
import { cannot, noSuchSection, requireOneLine, soleSection } from '../refusals'

const CHECKBOX = /^\[([ xX])\]\s+/

export function itemText({ text }: Document, { lead }: ListItem): string {
  return collapse(slice(text, lead).replace(CHECKBOX, ''))
}

export const item: Handler<AssertionOf<'item'>> = {
  holds(draft, claim) {
    const matches = matchingItems(draft, claim)
    if (claim.present === false) return matches.length === 0
    const isTicked = ({ lead }: ListItem): boolean => /^\[x\]/i.test(slice(draft.document.text, lead))
    // A line break is never read back as part of one item's text.
    return (
      !/[\r\n]/.test(claim.text) &&
      matches.length > 0 &&
      matches.every((match) => isTicked(match) === (claim.checked ?? isTicked(match)))
    )
  },

  edits(draft, claim, context) {
    requireOneLine(claim.text)
    const [match, other] = matchingItems(draft, claim)
    if (!match) return addItem(draft, claim, context)
    if (other) {
      throw cannot(
        `Several items read ${code(claim.text)}, on lines ${match.line} and ${other.line}.`,
        'Edit the file itself.',
      )
    }
    if (claim.present === false) return [removeLines(draft.source, match)]
    const { start } = match.lead
    return [
      { start, end: start + (CHECKBOX.exec(slice(draft.source, match.lead))?.[0].length ?? 0), text: checkbox(claim) },
    ]
  },
}

export function matchingItems(draft: Draft, claim: AssertionOf<'item'>): ListItem[] {
  const section = soleSection(draft, claim.section)
  if (!section && claim.present === false) throw noSuchSection(draft, claim.section)
  const wanted = collapse(claim.text.replace(CHECKBOX, ''))
  const alike = (section ? within(draft.document.items, section) : []).filter(
    (candidate) => itemText(draft.document, candidate) === wanted,
  )
  return 'isOwnEntry' in claim ? alike.filter(({ depth }) => depth === 1) : alike
}

function checkbox({ checked }: AssertionOf<'item'>): string {
  return checked === undefined ? '' : checked ? '[x] ' : '[ ] '
}

function addItem(draft: Draft, claim: AssertionOf<'item'>, context: WriteContext): Edit[] {
  const { source, document } = draft
  const text = checkbox(claim) + claim.text.trim()
  const section = soleSection(draft, claim.section)
  if (!section) return [createSection(draft, claim.section, [`- ${text}`], context)]

  const body = openBody(document, section)
  const placeholders = placeholderLines(document, body)
  const isPlaceholder = (span: Span): boolean => within(placeholders, span).length > 0
  const last = within(document.items, body).findLast((other) => other.depth === 1 && !isPlaceholder(other))
  if (last) {
    const needsCheckbox = CHECKBOX.test(slice(source, last.lead)) && !CHECKBOX.test(text)
    return [
      ...placeholders.map((line) => removeLines(source, line)),
      insertAfterLine(source, last.end, [nextMarker(source, last) + (needsCheckbox ? '[ ] ' : '') + text]),
    ]
  }

  const [replaced, ...others] = placeholders
  if (!replaced) return [appendBlock(source, body, [`- ${text}`])]
  return [
    { start: lineStart(source, replaced.start), end: replaced.end, text: `- ${text}` },
    ...others.map((line) => removeLines(source, line)),
  ]
}

function nextMarker(source: string, last: ListItem): string {
  const marker = /^[\s>]*(?:[-*+]|\d+[.)]) */.exec(source.slice(lineStart(source, last.start), last.end))?.[0] ?? '-'
  return marker.replace(/\d+/, (number) => String(Number(number) + 1)).replace(/\S$/, '$& ')
}
