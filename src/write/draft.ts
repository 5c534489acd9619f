import { parseDocument, type Document } from '../document/markdown/document'
import { withEdits, type TextEdit } from '../document/markdown/spans'
import { withPlainSpaces } from '../support/text'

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
