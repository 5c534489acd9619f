// Every place in a document whose meaning depends on where the text stands: its URLs, its labels and its open tags.
import { oncePer, uniqueBy } from '../../support/collections'
import type { Document } from './document'
import type { Link, LinkDefinition } from './outline'
import { byStart, partAt, slice, within, type Span } from './spans'

/** A URL that is written out, in a link, a definition or an HTML attribute. */
export interface Destination extends Span {
  url: string
}

/** A reference link's `[label]`, which may be left out, or a footnote's `[^label]`. */
export interface LabelUse extends Span {
  label: string
}

const ATTRIBUTE =
  /\b(href|src|srcset)=(?<=(?<!\\)<(?:a|img|source|video)\s(?:[^<>]{0,300}\s)?\w+=)(?:"([^"<>]+)"|'([^'<>]+)'|([^\s"'<>]+))/gi
const FOOTNOTE =
  /^\[(\^[^\]\s]{1,99})\]:.*(?:\r?\n(?!\[[^\]]*\]:|#|[-*+] |<|-{3})[ \t]*\S.*|(?:\r?\n[ \t]*)+?(?<=\n {4}|\n\t).*\S.*)*/gm
const FOOTNOTE_MARK = /\[(\^[^\]\s]{1,99})\](?<!^\[\^[^\]\s]{1,99}\](?=:))/gm
const CONTAINER_TAG = /<(\/?)(details|div|section|blockquote|table|center)\b[^<>]{0,300}>/gi

export function destinationsIn(document: Document): Destination[] {
  const { text, links, definitions } = document
  const after = (opening: string, { url = '', ...part }: Span & { url?: string }): Destination[] => {
    const source = slice(text, part)
    const at = opening === '](' ? source.lastIndexOf(opening) : source.indexOf(opening)
    const [whole = '', margin = ''] = /^(\s*<(?=[^>]*>)|\s*)(?:(?<=<)[^>]*|[^\s)]*)/.exec(source.slice(at + 2)) ?? []
    const start = part.start + at + opening.length
    return at === -1 ? [] : [{ url, start: start + margin.length, end: start + whole.length }]
  }
  return [
    ...links.filter(({ label }) => label === undefined).flatMap((link) => after('](', link)),
    ...definitions.flatMap((definition) => after(']:', definition)),
    ...htmlLinksIn(document).map(({ url, start }) => {
      const at = text.indexOf(url, text.indexOf('=', start) + 1)
      return { url, start: at, end: at + url.length }
    }),
  ].sort(byStart)
}

/** Markdown's links and HTML's, in source order. A path with a character reference, such as `a&amp;b.png`, is left out. */
export const allLinksIn = oncePer((document: Document): Link[] =>
  [...document.links, ...htmlLinksIn(document).filter(({ url }) => !/^[^?#]*&#?\w+;/.test(url))].sort(byStart),
)

/** The links and images that are written as HTML tags. Each spans its attribute, such as `src="logo.png"`. */
function htmlLinksIn(document: Document): Link[] {
  return liveMatches(document, ATTRIBUTE).flatMap(({ match: [, name, ...values], ...span }) => {
    const value = values.join('').trim()
    // In a `srcset`, a size and further images may follow.
    const url = name?.toLowerCase() === 'srcset' ? value.replace(/,?\s[^]*/, '') : value
    const line = partAt(document.lines, span.start)?.line
    return url === '' || line === undefined ? [] : [{ ...span, url, line, isHtml: true }]
  })
}

export function labelUsesIn(document: Document): LabelUse[] {
  const references = document.links.flatMap(({ label, start, end }) => {
    const written = /(?<=\])\[[^[\]]*\]$/.exec(document.text.slice(start, end))?.[0] ?? ''
    return label === undefined ? [] : [{ label, start: end - written.length, end }]
  })
  return [...references, ...liveMatches(document, FOOTNOTE_MARK).map(labelled)].sort(byStart)
}

/** The definitions of link labels and footnotes. Of several with one label, the first counts. */
export function definitionsIn(document: Document): (Span & Pick<LinkDefinition, 'label' | 'url'>)[] {
  const all = [...document.definitions, ...liveMatches(document, FOOTNOTE).map(labelled)]
  return uniqueBy(all.sort(byStart), ({ label }) => label)
}

/** Where the span has a tag such as `<details>` or `</div>` without its partner. */
export function unpairedTags(document: Document, span: Span = { start: 0, end: document.text.length }): number[] {
  const unpaired: { start: number; name: string; closes: boolean }[] = []
  for (const { start, match } of within(liveMatches(document, CONTAINER_TAG), span)) {
    const tag = { start, name: match[2]?.toLowerCase() ?? '', closes: match[1] === '/' }
    const partner = tag.closes ? unpaired.findLastIndex(({ name, closes }) => name === tag.name && !closes) : -1
    if (partner === -1) unpaired.push(tag)
    else unpaired.splice(partner, 1)
  }
  return unpaired.map(({ start }) => start)
}

type PatternMatch = Span & { match: RegExpExecArray }

/** The matches outside code and comments. */
function liveMatches({ text, codeSpans, codeBlocks, comments }: Document, pattern: RegExp): PatternMatch[] {
  return [...text.matchAll(pattern)]
    .filter(({ index }) => ![codeSpans, codeBlocks, comments].some((parts) => partAt<Span>(parts, index)))
    .map((match) => ({ match, start: match.index, end: match.index + match[0].length }))
}

function labelled({ match, ...span }: PatternMatch): LabelUse {
  return { ...span, label: match[1]?.toLowerCase() ?? '' }
}
