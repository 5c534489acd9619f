import * as v from 'valibot'
import { Failure } from '../../support/failure'

export const MOST_PROBES = 12
export const MOST_RESULTS = 100
const MOST_GLOBS = 20
export const LONGEST_PATTERN = 500

/** A search whose results change when a statement stops being true. */
export const ProbeEntries = {
  in: v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty(), v.maxLength(MOST_GLOBS)),
  find: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_PATTERN))),
  multiline: v.optional(v.literal(true)),
  expect: v.picklist(['some', 'none', 'same']),
}

const ProbeResult = v.object({ path: v.string(), text: v.optional(v.string()) })

export const RecordedProbe = v.strictObject({
  ...ProbeEntries,
  /** Set on a `same` from the record's first version, for which a known text in a further file is no new result. */
  anyFile: v.optional(v.literal(true)),
  /** One result of a `some`, and every result of a `same`. */
  results: v.optional(v.pipe(v.array(ProbeResult), v.maxLength(MOST_RESULTS)), []),
  /** The blob ids of the files in which it found something, and for each other glob, of one that it searched. */
  files: v.optional(v.record(v.string(), v.pipe(v.string(), v.regex(/^[0-9a-f]{12,64}$/))), {}),
})

export type RecordedProbe = v.InferOutput<typeof RecordedProbe>
export type Probe = Omit<RecordedProbe, 'results' | 'files'>
/** A matched text and a file that has it, or a matching path. */
export type ProbeResult = v.InferOutput<typeof ProbeResult>

export function badProbe(problem: string, help: string): Failure {
  return new Failure('store-error', problem, help)
}
