import { parseDocument, type Document } from '../document/markdown/document'
import { withEdits, type TextEdit } from '../document/markdown/spans'
import { withPlainSpaces } from '../support/text'
import { findSections, sectionKey, type Section } from '../document/markdown/sections'
import { Refusal } from '../support/failure'
import { code } from '../support/words'

/** A text that is being edited. `source` has every character as saved, and `document` is the parsed form. */
export interface Draft {
  path: string
  /** The target of a symlink, against which the file's relative links are resolved. */
  realPath?: string
  source: string
  document: Document
}

/** What the executor knows of the file's surroundings. */
export interface WriteContext {
  now: Date
  isGsd: boolean
  /** These may be created where they are missing. */
  requiredSections: string[]
  needsHeader: boolean
}

/** Tests and applies one kind of assertion. After applying `edits`, the executor verifies them with `holds`. */
export interface Handler<Assertion> {
  holds: (draft: Draft, assertion: Assertion, context: WriteContext) => boolean
  /** Throws a refusal where it cannot be done. */
  edits: (draft: Draft, assertion: Assertion, context: WriteContext) => TextEdit[]
}

export async function draftOf(path: string, source: string): Promise<Draft> {
  return { path, source, document: await parseDocument(source, path) }
}

export function applyEdits(draft: Draft, edits: TextEdit[]): Promise<Draft> {
  return withSource(draft, withEdits(draft.source, edits))
}

export async function withSource(draft: Draft, source: string): Promise<Draft> {
  return { ...draft, ...(await draftOf(draft.path, source)) }
}

/** The parser reads a non-breaking space as a plain one, and so must a comparison with what it read. */
export function readsAs(read: string, wanted: string): boolean {
  return read === withPlainSpaces(wanted)
}

export function cannot(message: string, help: string): Refusal {
  return new Refusal('assertion-failed', message, help)
}

export function requireOneLine(...texts: string[]): void {
  const broken = texts.find((text) => /[\r\n\u2028\u2029]/.test(text))
  if (broken !== undefined) {
    throw cannot(`${code(broken)} has a line break, which this place cannot hold.`, 'Write it on one line.')
  }
}

/** The section of that name, if any. Several matches are refused, unless just one has exactly that name. */
export function soleSection({ document, path }: Draft, name: string): Section | undefined {
  const sections = findSections(document, name)
  const exact = sections.filter(({ heading }) => sectionKey(heading.text) === sectionKey(name))
  const [section, other] = exact.length > 0 ? exact : sections
  if (!section || !other) return section
  const message = `${code(path)} has several sections ${code(name)}, on lines ${section.heading.line} and ${other.heading.line}.`
  throw cannot(message, 'Give the whole heading, or make the headings differ.')
}

export function requireSection(draft: Draft, name: string): Section {
  const section = soleSection(draft, name)
  if (!section) throw noSuchSection(draft, name)
  return section
}

export function noSuchSection({ path }: Draft, name: string): Refusal {
  return cannot(
    `${code(path)} has no section ${code(name)}.`,
    'Add that heading to the file, or check how it is spelt there.',
  )
}
