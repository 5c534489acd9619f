import { parseDocument, type Document } from '../document/document'
import type { Span } from '../document/outline'
import { findSections, sectionKey, type Section } from '../document/sections'
import { Refusal } from '../support/failure'
import { withPlainSpaces } from '../support/text'
import { code } from '../support/words'

/** A text on its way to being written. `source` has every character as saved; `document` is its reading. */
export interface Draft {
  path: string
  source: string
  document: Document
}

export interface Edit extends Span {
  text: string
}

/** What the executor knows of the file's surroundings. */
export interface WriteContext {
  now: Date
  isGsd: boolean
  /** These may be created where they are missing. */
  requiredSections: string[]
  needsHeader: boolean
}

/** How one kind of assertion is tested and brought about. The executor never takes `edits` at its word. */
export interface Handler<Claim> {
  holds: (draft: Draft, claim: Claim, context: WriteContext) => boolean
  /** Throws a refusal where it cannot be done. */
  edits: (draft: Draft, claim: Claim, context: WriteContext) => Edit[]
}

export async function draftOf(path: string, source: string): Promise<Draft> {
  return { path, source, document: await parseDocument(source, path) }
}

export function applyEdits({ path, source }: Draft, edits: Edit[]): Promise<Draft> {
  // From the end, so that offsets stay true. Insertions at one offset keep their order.
  const backwards = edits.toReversed().sort((left, right) => right.start - left.start || right.end - left.end)
  return draftOf(
    path,
    backwards.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source),
  )
}

export function cannot(message: string, help: string): Refusal {
  return new Refusal('assertion-failed', message, help)
}

/** The parser reads a non-breaking space as a plain one, and so must a comparison with what it read. */
export function readsAs(read: string, wanted: string): boolean {
  return read === withPlainSpaces(wanted)
}

export function requireOneLine(text: string): void {
  if (/[\r\n\u2028\u2029]/.test(text)) {
    throw cannot(`${code(text)} has a line break, which this place cannot hold.`, 'Write it on one line.')
  }
}

/** Undefined where there is none. Several are refused, unless one has exactly that name. */
export function soleSection({ document, path }: Draft, name: string): Section | undefined {
  const sections = findSections(document, name)
  const exact = sections.filter(({ heading }) => sectionKey(heading.text) === sectionKey(name))
  const [section, other] = exact.length > 0 ? exact : sections
  if (!section || !other) return section
  const message = `${code(path)} has several sections ${code(name)}, on lines ${section.heading.line} and ${other.heading.line}.`
  throw cannot(message, 'Give the whole heading, or make the headings differ.')
}

export function noSuchSection({ path }: Draft, name: string): Refusal {
  return cannot(
    `${code(path)} has no section ${code(name)}.`,
    'Add that heading to the file, or check how it is spelt there.',
  )
}
