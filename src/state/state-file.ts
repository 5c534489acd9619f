import { tryParseDocument, type Document } from '../markdown/document'
import type { Placed } from '../markdown/outline'
import type { FileSettings } from '../settings/resolve'
import type { Day } from '../support/calendar'
import { headerDate, type HeaderDate } from './date/header'
import { shippedEntries } from './shipped'

/** A document, with what it means as a state file. */
export interface StateFile {
  document: Document
  header?: HeaderDate
  /** Absent where there is no Last Shipped section. */
  shipped?: Placed[]
}

export function readStateFile(document: Document, { profile }: FileSettings): StateFile {
  return { document, header: headerDate(document, profile === 'gsd'), shipped: shippedEntries(document) }
}

/** Of another version of the file, which may be beyond the input limits. */
export async function tryReadStateFile(text: string, settings: FileSettings): Promise<StateFile | undefined> {
  const document = await tryParseDocument(text)
  return document && readStateFile(document, settings)
}

export function headerDayOf(file: StateFile | undefined): Day | undefined {
  return file?.header && 'day' in file.header ? file.header.day : undefined
}
