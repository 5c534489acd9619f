import { tryParseDocument, type Document } from '../document/document'
import { headerDate } from '../document/header-date'
import { shippedEntries } from '../document/shipped'
import type { FileSettings } from '../settings/resolve'
import type { Shape } from './facts'

export function shapeOf(document: Document, { profile }: FileSettings): Shape {
  return { document, header: headerDate(document, profile === 'gsd'), shipped: shippedEntries(document) }
}

/** Of another version of the file, which may be beyond the input limits. */
export async function tryShapeOf(text: string, settings: FileSettings): Promise<Shape | undefined> {
  const document = await tryParseDocument(text)
  return document && shapeOf(document, settings)
}
