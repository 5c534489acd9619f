import type { Document } from './document'
import type { Link, Span } from './outline'
import { partAt, slice } from './spans'

const IMPORT = /(?<=^|[\s(*])@((?:[\p{L}\p{M}\p{N}_.~/-]|\\[ _])*[\p{L}\p{M}\p{N}])/gu

/** Each `@path` outside code, by which an instruction file has an agent load another. A `@team/name` looks the same. */
export function importsOf({ text, lines, codeSpans, links, comments }: Document): Link[] {
  return lines.flatMap((line) =>
    [...slice(text, line).matchAll(IMPORT)].flatMap(({ 0: whole, 1: path = '', index }) => {
      const start = line.start + index
      const isQuoted = [codeSpans, links, comments].some((parts) => partAt<Span>(parts, start))
      const url = path.replaceAll('\\', '')
      return isQuoted || url.startsWith('~') ? [] : [{ url, start, end: start + whole.length, line: line.line }]
    }),
  )
}
