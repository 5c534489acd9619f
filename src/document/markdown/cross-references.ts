// Every place in a document whose meaning depends on where the text stands: its URLs, its labels and its open tags.
import { decodeString } from 'micromark-util-decode-string'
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
/** The rest of an `<a>` after its `href`. Like a Markdown link's label, it holds no blank line and no other link. */
const LINK_TEXT = /^[^<>]*>(?:(?!<a\b|\n\s*\n)[^])*?<\/a\s*>/i
const LONGEST_LINK_TEXT = 1000
const WHOLE_VALUE = /(\S(?:[^]*\S)?)/g
/** One image of a `srcset`, with any size after it. */
const LISTED_IMAGE = /([^\s,](?:\S*[^\s,])?)[^,]*/g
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
    ...htmlLinksIn(document).map(({ url, inHtml }) => ({ ...inHtml, url })),
  ].sort(byStart)
}

/** Markdown's links and HTML's, in source order. */
export const allLinksIn = oncePer((document: Document): Link[] =>
  [...document.links, ...htmlLinksIn(document)].sort(byStart),
)

/** The links that are not in another's label, as a badge is. They do not overlap. */
export const outerLinksIn = oncePer((document: Document): Link[] => {
  const outer: Link[] = []
  for (const link of allLinksIn(document)) if (link.start >= (outer.at(-1)?.end ?? 0)) outer.push(link)
  return outer
})

/** The links and images that are written as HTML tags. Each spans its attribute, such as `src="logo.png"`, and any label. */
function htmlLinksIn(document: Document): (Link & { inHtml: Span })[] {
  return liveMatches(document, ATTRIBUTE).flatMap(({ match: [whole, name = '', ...values], ...span }) => {
    const value = values.join('')
    const rest = name.toLowerCase() === 'href' ? document.text.slice(span.end, span.end + LONGEST_LINK_TEXT) : ''
    const end = span.end + (LINK_TEXT.exec(rest)?.[0].length ?? 0)
    const urls = value.matchAll(name.toLowerCase() === 'srcset' ? LISTED_IMAGE : WHOLE_VALUE)
    return [...urls].flatMap(({ 1: written = '', index }) => {
      const start = span.start + whole.lastIndexOf(value) + index
      const line = partAt(document.lines, start)?.line
      const url = written.replace(/&#?\w+;/g, (reference) => decodeString(reference))
      return line === undefined ? [] : [{ ...span, end, url, line, inHtml: { start, end: start + written.length } }]
    })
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
