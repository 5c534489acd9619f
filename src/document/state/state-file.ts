import { tryParseDocument, type Document } from '../markdown/document'
import type { Placed } from '../markdown/spans'
import type { FileSettings } from '../../settings/resolve'
import type { Day } from '../../support/calendar'
import type { DateCandidate } from './date/candidates'
import { headerDate, isGsdDate, ownDates, type HeaderDate } from './date/ownership'
import type { DateProblem } from './date/value'
import { shippedEntries } from './shipped'
import type { Cache } from '../../support/cache'

/** A document, with what it means as a state file. */
export interface StateFile {
  document: Document
  header?: HeaderDate
  /** The header where it cannot be read, or else any other of GSD's dates that cannot. */
  unreadableDate?: DateCandidate & { problem: DateProblem }
  /** Absent where there is no Last Shipped section. */
  shipped?: Placed[]
}

export function readStateFile(document: Document, { profile }: FileSettings): StateFile {
  const header = headerDate(document, profile === 'gsd')
  const others = profile === 'gsd' ? ownDates(document, true).filter(isGsdDate) : []
  const unreadableDate = [...(header ? [header] : []), ...others].find((date) => 'problem' in date)
  return { document, header, unreadableDate, shipped: shippedEntries(document) }
}

/** For another version of the file. Undefined where that is too large or complex to parse. */
export async function tryReadStateFile(
  text: string,
  settings: FileSettings,
  cache: Cache,
): Promise<StateFile | undefined> {
  const document = await tryParseDocument(text, cache)
  return document && readStateFile(document, settings)
}

export function headerDayOf(file: StateFile | undefined): Day | undefined {
  return file?.header && 'day' in file.header ? file.header.day : undefined
}
