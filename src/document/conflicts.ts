import type { Document } from './document'
import type { Placed } from './outline'
import { linesOf, partAt, slice } from './spans'

// A lone `=======` is left out, because it also underlines a heading.
const MARKER = /^(?:<{7}|\|{7})(?: |$)|^>{7} \S/m

/** Git's conflict markers, other than those that a code block or a comment merely shows. */
export function conflictMarkers({ text, codeBlocks, comments }: Document): Placed[] {
  if (!MARKER.test(text)) return []
  return linesOf(text).filter(
    (line) => MARKER.test(slice(text, line)) && !partAt(codeBlocks, line.start) && !partAt(comments, line.start),
  )
}
