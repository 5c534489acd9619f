import { parseDocument, type Document } from '../document/markdown/document'
import { withEdits, type Edit } from '../document/markdown/spans'
import { withPlainSpaces } from '../support/text'

/** A text on its way to being written. `source` has every character as saved; `document` is its reading. */
export interface Draft {
  path: string
  /** Where a symlink leads, from which its links count. */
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

/** How one kind of assertion is tested and brought about. The executor never takes `edits` at its word. */
export interface Handler<Claim> {
  holds: (draft: Draft, claim: Claim, context: WriteContext) => boolean
  /** Throws a refusal where it cannot be done. */
  edits: (draft: Draft, claim: Claim, context: WriteContext) => Edit[]
}

export async function draftOf(path: string, source: string): Promise<Draft> {
  return { path, source, document: await parseDocument(source, path) }
}

export function applyEdits(draft: Draft, edits: Edit[]): Promise<Draft> {
  return withSource(draft, withEdits(draft.source, edits))
}

export async function withSource(draft: Draft, source: string): Promise<Draft> {
  return { ...draft, ...(await draftOf(draft.path, source)) }
}

/** The parser reads a non-breaking space as a plain one, and so must a comparison with what it read. */
export function readsAs(read: string, wanted: string): boolean {
  return read === withPlainSpaces(wanted)
}
