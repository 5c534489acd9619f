/** Offsets into the document's text. */
export interface Span {
  start: number
  end: number
}

export interface Placed extends Span {
  line: number
}

export function slice(text: string, { start, end }: Span): string {
  return text.slice(start, end)
}

export function contains(outer: Span, offset: number): boolean {
  return outer.start <= offset && offset < outer.end
}

export function within<Part extends Span>(parts: readonly Part[], outer: Span): Part[] {
  return parts.slice(countBefore(parts, outer.start), countBefore(parts, outer.end))
}

/** The part that holds the offset, among parts that are in order and do not overlap. */
export function partAt<Part extends Span>(parts: readonly Part[], offset: number): Part | undefined {
  const part = parts[countBefore(parts, offset + 1) - 1]
  return part && contains(part, offset) ? part : undefined
}

/** How many of the ordered parts start before the offset. */
export function countBefore(parts: readonly Span[], offset: number): number {
  let low = 0
  let high = parts.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((parts[middle]?.start ?? offset) < offset) low = middle + 1
    else high = middle
  }
  return low
}

export function trimmed<Part extends Span>(text: string, part: Part): Part {
  const source = slice(text, part)
  const start = part.end - source.trimStart().length
  return { ...part, start, end: start + source.trim().length }
}

/** The lines of a part, without their line ends. */
export function linesOf(text: string, part: Placed = { start: 0, end: text.length, line: 1 }): Placed[] {
  const lines: Placed[] = []
  let start = part.start
  for (const lineEnd of slice(text, part).matchAll(/\r\n?|\n/g)) {
    lines.push({ start, end: part.start + lineEnd.index, line: part.line + lines.length })
    start = part.start + lineEnd.index + lineEnd[0].length
  }
  return [...lines, { start, end: part.end, line: part.line + lines.length }]
}

/** The pieces of the text, or of one part of it, that lie outside all the spans. */
export function outside(text: string, spans: readonly Span[], part: Span = { start: 0, end: text.length }): string[] {
  const pieces: string[] = []
  let offset = part.start
  for (const { start, end } of spans.toSorted(byStart)) {
    if (start > offset) pieces.push(text.slice(offset, Math.min(start, part.end)))
    offset = Math.max(offset, end)
  }
  return [...pieces, text.slice(offset, part.end)]
}

export function byStart(left: Span, right: Span): number {
  return left.start - right.start
}

export interface TextEdit extends Span {
  text: string
}

export function withEdits(source: string, edits: readonly TextEdit[]): string {
  // From the end, so that offsets stay true. Insertions at one offset keep their order.
  const backwards = edits.toReversed().sort((left, right) => right.start - left.start || right.end - left.end)
  return backwards.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source)
}

/** One part of the text, with edits whose offsets are into the whole. */
export function editedSlice(text: string, part: Span, edits: readonly TextEdit[]): string {
  const shifted = edits.map((edit) => ({ ...edit, start: edit.start - part.start, end: edit.end - part.start }))
  return withEdits(slice(text, part), shifted)
}
