// The first format: one JSON file for each answer. It is only read, and the next write replaces it.
import * as v from 'valibot'
import { readJson } from '../../support/read-json'
import { MOST_PROBES, RecordedProbe } from '../probes/probe'
import { LONGEST_WHY, newerRecord, unusableRecord, type Answer, type DocumentRecord } from './record'

const StoredSubject = v.object({
  id: v.string(),
  section: v.optional(v.string(), ''),
  twin: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  text: v.string(),
})

const StoredAnswer = v.pipe(
  v.strictObject({
    version: v.literal(1),
    path: v.string(),
    verdict: v.picklist(['true', 'false', 'skip']),
    why: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_WHY))),
    acknowledged: v.optional(v.literal(true)),
    statements: v.pipe(v.array(StoredSubject), v.nonEmpty()),
    probes: v.optional(v.pipe(v.array(RecordedProbe), v.maxLength(MOST_PROBES)), []),
  }),
  v.check(({ verdict, probes }) => (verdict === 'skip') === (probes.length === 0), 'only `skip` has no probe'),
)

export function parseVersion1(source: string, text: string): DocumentRecord {
  const version = Number(/^\s*\{[^{[]*?"version":\s*(\d+)/.exec(text)?.[1])
  if (version > 1) throw newerRecord(source, version)
  const stored = readJson(StoredAnswer, text, (problem) => unusableRecord(source, problem))
  const { path, verdict, why, acknowledged, statements } = stored
  const probes = stored.probes.map((probe) =>
    probe.expect === 'same' && probe.find !== undefined ? { ...probe, anyFile: true as const } : probe,
  )
  const answers: Answer[] =
    verdict === 'skip'
      ? statements.map((subject) => ({ verdict, statements: [subject], probes }))
      : [{ verdict, why, acknowledged, statements, probes }]
  return { path, sources: [source], entries: statements, answers }
}
