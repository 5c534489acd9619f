import type { Span } from '../../document/markdown/spans'
import { linesOf, partAt, slice, type TextEdit } from '../../document/markdown/spans'
import { splitLines } from '../../support/text'
import type { Draft, Handler } from '../draft'
import type { AssertionOf } from '../intent'
import { cannot } from '../refusals'

type PassageAssertion = AssertionOf<'passage'>

export const passage: Handler<PassageAssertion> = {
  holds({ source }, { old, text }) {
    // The new text may have the old one in it, or be a part of that.
    return source.includes(text) && (text.includes(old) || !source.includes(old))
  },

  edits: (draft, assertion) => [editFor(draft, assertion)],
}

function editFor({ source }: Draft, { old, text }: PassageAssertion): TextEdit {
  const start = source.indexOf(old)
  if (start !== -1 && !source.includes(old, start + 1)) return { start, end: start + old.length, text }
  throw cannot('The text to replace is not in the file exactly once.', 'Read the file again.')
}

/** The whole lines from which the assertion takes words, or the code block around them, and their heading. */
export function removedBy(draft: Draft, assertion: PassageAssertion): (Span & { name: string }) | undefined {
  const { source, document } = draft
  const { start, end } = editFor(draft, assertion)
  const kept = new Set(splitLines(assertion.text))
  const lines = linesOf(source).filter((line) => line.start < end && start < line.end && !kept.has(slice(source, line)))
  const [first, last] = [lines[0], lines.at(-1)]
  if (!first || !last || assertion.text.includes(assertion.old)) return undefined
  return {
    start: Math.min(first.start, partAt(document.codeBlocks, first.end - 1)?.start ?? Infinity),
    end: Math.max(last.end, partAt(document.codeBlocks, last.end - 1)?.end ?? 0),
    name: document.headings.findLast((heading) => heading.start <= first.start)?.text ?? 'Top',
  }
}
