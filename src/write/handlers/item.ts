import type { Document } from '../../document/markdown/document'
import type { ListItem } from '../../document/markdown/outline'
import { slice, within, type Span, type TextEdit } from '../../document/markdown/spans'
import { collapse } from '../../support/text'
import { code } from '../../support/words'
import type { Draft, Handler, WriteContext } from '../draft'
import { cannot, noSuchSection, requireOneLine, soleSection } from '../refusals'
import type { AssertionOf } from '../intent'
import { appendBlock, insertAfterLine, lineStart, removeLines } from '../line-edits'
import { createSection, openBody, placeholderLines } from '../new-places'

const CHECKBOX = /^\[([ xX])\]\s+/

export function itemText({ text }: Document, { lead }: ListItem): string {
  return collapse(slice(text, lead).replace(CHECKBOX, ''))
}

export const item: Handler<AssertionOf<'item'>> = {
  holds(draft, assertion) {
    const matches = matchingItems(draft, assertion)
    if (assertion.present === false) return matches.length === 0
    const isTicked = ({ lead }: ListItem): boolean => /^\[x\]/i.test(slice(draft.document.text, lead))
    // A line break is never read back as part of one item's text.
    return (
      !/[\r\n]/.test(assertion.text) &&
      matches.length > 0 &&
      matches.every((match) => isTicked(match) === (assertion.checked ?? isTicked(match)))
    )
  },

  edits(draft, assertion, context) {
    requireOneLine(assertion.text)
    const [match, other] = matchingItems(draft, assertion)
    if (!match) return addItem(draft, assertion, context)
    if (other) {
      throw cannot(
        `Several items read ${code(assertion.text)}, on lines ${match.line} and ${other.line}.`,
        'Edit the file itself.',
      )
    }
    if (assertion.present === false) return [removeLines(draft.source, match)]
    const { start } = match.lead
    const oldBox = CHECKBOX.exec(slice(draft.source, match.lead))?.[0] ?? ''
    return [{ start, end: start + oldBox.length, text: checkbox(assertion) }]
  },
}

export function matchingItems(draft: Draft, assertion: AssertionOf<'item'>): ListItem[] {
  const section = soleSection(draft, assertion.section)
  if (!section && assertion.present === false) throw noSuchSection(draft, assertion.section)
  const wanted = collapse(assertion.text.replace(CHECKBOX, ''))
  const alike = (section ? within(draft.document.items, section) : []).filter(
    (candidate) => itemText(draft.document, candidate) === wanted,
  )
  return 'isOwnEntry' in assertion ? alike.filter(({ depth }) => depth === 1) : alike
}

function checkbox({ checked }: AssertionOf<'item'>): string {
  return checked === undefined ? '' : checked ? '[x] ' : '[ ] '
}

function addItem(draft: Draft, assertion: AssertionOf<'item'>, context: WriteContext): TextEdit[] {
  const { source, document } = draft
  const text = checkbox(assertion) + assertion.text.trim()
  const section = soleSection(draft, assertion.section)
  if (!section) return [createSection(draft, assertion.section, [`- ${text}`], context)]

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
