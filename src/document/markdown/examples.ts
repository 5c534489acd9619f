import { oncePer } from '../../support/collections'
import type { Document } from './document'
import { partAt, type Span } from './spans'

const EXAMPLE_TAG = /<(\/?)(?:[a-z]{1,20}[-_])?examples?(?:\s[^<>]{0,200})?>/gi

/** The outermost `<example>` elements, in which a prompt shows a sample. `<good-example>` and the like count too. */
export const exampleElements = oncePer(({ text, codeSpans, codeBlocks, comments }: Document): Span[] => {
  const elements: Span[] = []
  const starts: number[] = []
  for (const { 0: tag, 1: slash, index } of text.matchAll(EXAMPLE_TAG)) {
    if ([codeSpans, codeBlocks, comments].some((parts) => partAt<Span>(parts, index))) continue
    if (slash === '') starts.push(index)
    // A tag that is never closed is a placeholder, as in `docs/<example>.md`.
    const start = slash === '' ? undefined : starts.pop()
    if (start === undefined) continue
    while ((elements.at(-1)?.start ?? -1) > start) elements.pop()
    elements.push({ start, end: index + tag.length })
  }
  return elements
})
