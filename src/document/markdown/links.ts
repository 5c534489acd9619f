import { posix } from 'node:path'
import { groupBy, oncePer } from '../../support/collections'
import { outerLinksIn } from './cross-references'
import type { Document } from './document'
import type { Link } from './outline'
import { partAt, slice, type Span } from './spans'
import { unlessItThrows } from '../../support/failure'

const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i

/** The path that a link names, without query or fragment. Undefined for a URL, or a link within the page. */
export function linkedPath(url: string): string | undefined {
  const path = url.replace(/[?#][^]*$/, '')
  if (path === '' || HAS_SCHEME.test(path)) return undefined
  return unlessItThrows(() => decodeURIComponent(path)) ?? path
}

/** A path as a URL that is safe in a Markdown link, a table cell, an HTML attribute with any quotes or none, and a `srcset`. */
export function pathAsUrl(path: string): string {
  return path.replace(/[\s()<>#?%"'`&,=|:\\]/g, (character) =>
    Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'),
  )
}

/** As a renderer resolves it: from the root where it starts with `/`, else from the linking file. */
export function resolveFrom(file: string, path: string): string {
  return posix.join(path.startsWith('/') ? '.' : posix.dirname(file), path).replace(/\/$/, '')
}

/** Renderers disagree on punctuation and accents, so an anchor and its heading are compared by letters and digits alone. */
export function anchorKey(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

const EXPLICIT_ANCHOR = /(?<=\b(?:id|name)=["']?|\{:? ?#)[^\s"'>}]+|(?<=<h[1-6]\b[^>]{0,200}>)[^<]+/gi

export function hasAnchor(document: Document, fragment: string): boolean {
  return anchorsOf(document).has(anchorKey(fragment))
}

const anchorsOf = oncePer(({ text, headings }: Document): Set<string> => {
  const keys = headings.flatMap((heading) => [
    ...new Set([heading.text, heading.text.replace(/:\w+:/g, '')].map(anchorKey)),
  ])
  // A repeated heading gets a number.
  const numbered = [...groupBy(keys, (key) => key).values()].flatMap((alike) =>
    alike.map((key, repeats) => (repeats === 0 ? key : `${key}${repeats}`)),
  )
  return new Set([...numbered, ...(text.match(EXPLICIT_ANCHOR) ?? []).map(anchorKey)])
})

const IMPORT = /(?<=^|[\s(*])@((?:[\p{L}\p{M}\p{N}_.~/-]|\\[ _])*[\p{L}\p{M}\p{N}])/gu

/** Each `@path` outside code, by which an instruction file has an agent load another. A `@team/name` looks the same. */
export function importsOf(document: Document): Link[] {
  const { text, lines, codeSpans, comments } = document
  return lines.flatMap((line) =>
    [...slice(text, line).matchAll(IMPORT)].flatMap(({ 0: whole, 1: path = '', index }) => {
      const start = line.start + index
      const isQuoted = [codeSpans, outerLinksIn(document), comments].some((parts) => partAt<Span>(parts, start))
      const url = path.replaceAll('\\', '')
      return isQuoted || url.startsWith('~') ? [] : [{ url, start, end: start + whole.length, line: line.line }]
    }),
  )
}
