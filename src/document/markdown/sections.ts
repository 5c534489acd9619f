import { nonEmpty } from '../../support/text'
import type { Document } from './document'
import { frontMatterValue } from './front-matter'
import { BOLD_LINE_DEPTH, type Heading } from './outline'
import { within, type Span } from './spans'

/** A heading and its body, which runs to the next heading of the same or a higher level. */
export interface Section extends Span {
  heading: Heading
}

const NUMBERING = /^[^a-z\d]*(?:\d+(?:\.\d+)*[.):\s\ufe0f\u20e3]|(?:[ivx]+|[a-z])[.)]\s)/
const EMOJI_SHORTCODE = /:[a-z\d_+-]+:/g

/** A heading's words, without case, numbering, emoji or punctuation. */
export function sectionKey(heading: string): string {
  const text = heading.slice(0, 300).toLowerCase().replace(EMOJI_SHORTCODE, ' ')
  // Unicode classes take milliseconds to compile, and most headings do not need them.
  const separators = /[^ -~]/.test(text) ? /(?:[^\p{L}\p{N}\p{Mc}]|\u2139)+/gu : /[^a-z\d]+/g
  const words = (source: string): string => source.normalize().replace(separators, ' ').trim()
  const numbering = NUMBERING.exec(text)?.[0] ?? ''
  const isOnlyNumbering = /^(?:[\d ]*|[a-z]+)$/.test(words(numbering))
  return (isOnlyNumbering && words(text.slice(numbering.length))) || words(text) || text.trim()
}

/** `Blockers/Concerns` and `2. 🚧 blockers:` are both the section `Blockers`; `Next Update` is not `Next Up`. */
export function isHeadingOf(heading: string, name: string): boolean {
  const wanted = `${sectionKey(name)} `
  // `Risks & Blockers` is both.
  const [, ...others] = heading.replace(/\(.*/, '').split(/[&/]| and /, 3)
  return `${sectionKey(heading)} `.startsWith(wanted) || others.some((other) => `${sectionKey(other)} ` === wanted)
}

export function allSections({ headings, bounds }: Document): Section[] {
  const sections = headings.map((heading) => ({ heading, start: heading.end, end: bounds.end }))
  const open: Section[] = []
  for (const section of sections) {
    for (let last = open.at(-1); last && last.heading.depth >= section.heading.depth; last = open.at(-1)) {
      last.end = section.heading.start
      open.pop()
    }
    open.push(section)
  }
  return sections
}

/** A section without its sub-sections. Bold lines belong to it, since they often only label a list. */
export function ownBody({ headings }: Document, section: Section): Section {
  const next = within(headings, section).find((heading) => heading.depth < BOLD_LINE_DEPTH)
  return { ...section, end: next?.start ?? section.end }
}

/** The sections of that name, leaving out those inside another of them. */
export function findSections(document: Document, name: string): Section[] {
  const found: Section[] = []
  for (const section of allSections(document)) {
    const { start, text } = section.heading
    if (start >= (found.at(-1)?.end ?? 0) && isHeadingOf(text, name)) found.push(section)
  }
  return found
}

export function titleHeading({ headings }: Document): Heading | undefined {
  return headings.find((heading) => heading.depth === 1)
}

export function titleOf(document: Document): string | undefined {
  const heading = titleHeading(document)?.text.replace(/(\*{1,3})(.+?)\1/g, '$2')
  return nonEmpty(frontMatterValue(document.frontMatter, 'title')) ?? nonEmpty(heading)
}
