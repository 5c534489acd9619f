import type { Snapshot } from '../../repository/snapshot/snapshot'
import { RECORD_PATH } from '../../settings/config'
import { groupBy, uniqueBy } from '../../support/collections'
import { Failure, messageOf } from '../../support/failure'
import { keyOf, RECORD_REMEDY, unusableRecord, type DocumentRecord } from './record'
import { parseVersion1 } from './version-1'
import { parseVersion2 } from './version-2'

const MOST_FILES = 20_000
const MOST_BYTES = 16 * 1024 * 1024
const CONFLICT = /^<{7}.*\r?\n([^]*?)(?:^\|{7}[^]*?)?^={7}\r?\n([^]*?)^>{7}.*\r?\n?/gm

/** Each record file as it was last read. An audit rereads the record for every reply, and few of its files have changed. */
export type ParsedFiles = Map<string, { text: string; records: DocumentRecord[] }>

/** One for each document. Where several files speak of one, as after a merge, it has the answers of all. */
export async function readRecords(snapshot: Snapshot, parsed?: ParsedFiles): Promise<DocumentRecord[]> {
  const entries = snapshot.entries(RECORD_PATH)
  const sources = [
    ...entries.filter((path) => path.endsWith('.txt')),
    ...entries.flatMap((folder) => snapshot.entries(folder)).filter(isVersion1),
  ]
  if (sources.length > MOST_FILES) throw unusableRecord(RECORD_PATH, 'has over 20,000 files')

  const parts: DocumentRecord[] = []
  let bytes = 0
  for (const source of sources) {
    const text = await snapshot.readOrFail(source).catch((error: unknown) => {
      throw new Failure('store-error', messageOf(error), RECORD_REMEDY, { path: source })
    })
    if (text === undefined) continue
    if ((bytes += Buffer.byteLength(text)) > MOST_BYTES) throw unusableRecord(RECORD_PATH, 'holds over 16 MiB')
    const earlier = parsed?.get(source)
    const records = earlier?.text === text ? earlier.records : recordsIn(source, text)
    parsed?.set(source, { text, records })
    parts.push(...records)
  }
  return [...groupBy(parts, ({ path }) => path).values()].flatMap((alike) => (alike.length > 1 ? merged(alike) : alike))
}

export function isVersion1(source: string): boolean {
  return source.endsWith('.json')
}

function recordsIn(source: string, text: string): DocumentRecord[] {
  const parse = isVersion1(source) ? parseVersion1 : parseVersion2
  return merged(sidesOf(text).map((side) => parse(source, side)))
}

function merged(parts: DocumentRecord[]): DocumentRecord[] {
  return [...groupBy(parts, ({ path }) => path)].map(([path, alike]) => ({
    path,
    sources: [...new Set(alike.flatMap((part) => part.sources))],
    entries: uniqueBy(
      alike.flatMap((part) => part.entries),
      keyOf,
    ),
    answers: uniqueBy(
      alike.flatMap((part) => part.answers),
      (answer) => JSON.stringify(answer),
    ),
  }))
}

/** A file with conflict markers is read as both of the texts that git could not merge. */
function sidesOf(text: string): string[] {
  return [...new Set([text.replace(CONFLICT, '$1'), text.replace(CONFLICT, '$2')])].filter((side) => side !== '')
}
