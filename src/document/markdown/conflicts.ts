import type { Document } from './document'
import { linesOf, partAt, slice, type Placed } from './spans'

// A lone `=======` is left out, because it also underlines a heading.
const MARKER = /^(?:<{7}|\|{7})(?: |$)|^>{7} \S/m

const CONFLICT = /^<{7}.*\r?\n(?<ours>[^]*?)(?:^\|{7}[^]*?)?^={7}\r?\n(?<theirs>[^]*?)^>{7}.*(?:\r?\n|$)/gm

/** Git's conflict markers, other than those that a code block or a comment merely shows. */
export function conflictMarkers({ text, codeBlocks, comments }: Document): Placed[] {
  if (!MARKER.test(text)) return []
  return linesOf(text).filter(
    (line) => MARKER.test(slice(text, line)) && !partAt(codeBlocks, line.start) && !partAt(comments, line.start),
  )
}

/** Each side's whole text. Undefined unless the markers form whole conflicts. */
export function conflictSides(source: string): { ours: string; theirs: string } | undefined {
  const ours = source.replace(CONFLICT, '$<ours>')
  return ours === source || MARKER.test(ours) ? undefined : { ours, theirs: source.replace(CONFLICT, '$<theirs>') }
}

/** Keeps the lines of both sides, for a file that only ever grows. */
export function withBothSides(source: string): string {
  return source.replace(CONFLICT, (_, ours: string, theirs: string) => {
    const kept = new Set(ours.split(/(?<=\n)/))
    const added = theirs.split(/(?<=\n)/).filter((line) => !kept.has(line))
    return ours + added.join('')
  })
}
