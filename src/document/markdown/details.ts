import { oncePer } from '../../support/collections'
import type { Document } from './document'
import { partAt, type Span } from './spans'

/** A `<details>` element, with the text of its `<summary>`. */
type DetailsBlock = Span & { summary: string; isOpen: boolean }

// A summary runs to its closing tag, or without one to the end of its line.
const DETAILS_TAG =
  /<details[^>]{0,80}>|<\/details>|<summary[^>]{0,80}>(?=\s*((?:(?!<\/summary>|<\/?details)[^]){0,300}(?=<\/summary>)|.{0,300}))/g

/** Blocks may be nested, and a tag in code or in a comment opens none. */
export const detailsBlocks = oncePer(({ text, codeSpans, codeBlocks, comments }: Document): readonly DetailsBlock[] => {
  const blocks: DetailsBlock[] = []
  const open: DetailsBlock[] = []
  for (const { 0: tag, 1: summary, index } of text.matchAll(DETAILS_TAG)) {
    if ([codeSpans, codeBlocks, comments].some((parts) => partAt<Span>(parts, index))) continue
    const innermost = open.at(-1)
    if (tag.startsWith('<details')) {
      const block = { start: index, end: text.length, summary: '', isOpen: /\bopen\b/.test(tag) }
      for (const list of [blocks, open]) list.push(block)
    } else if (innermost && summary !== undefined) {
      innermost.summary ||= summary.replace(/<[^>]*>/g, '').trim()
    } else if (innermost) {
      innermost.end = index + tag.length
      open.pop()
    }
  }
  // A block that is never closed ends where the next one does, so that it does not swallow the rest of the document.
  const unclosed = new Set(open)
  for (const [index, block] of [...blocks.entries()].reverse()) {
    if (unclosed.has(block)) block.end = blocks[index + 1]?.end ?? block.end
  }
  return blocks
})
