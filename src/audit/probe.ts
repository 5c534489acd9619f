import * as v from 'valibot'
import { Failure } from '../support/failure'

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

const Result = v.object({ path: v.string(), text: v.optional(v.string()) })

export const RecordedProbe = v.strictObject({
  ...ProbeEntries,
  /** One result of a `some`, and every result of a `same`. */
  results: v.optional(v.pipe(v.array(Result), v.maxLength(MOST_RESULTS)), []),
  /** The blob ids of the files that it names exactly or found something in, or else of one that it searched. */
  files: v.optional(v.record(v.string(), v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/))), {}),
})

export type RecordedProbe = v.InferOutput<typeof RecordedProbe>
export type Probe = Omit<RecordedProbe, 'results' | 'files'>
/** A matched text and the first file that has it, or a matching path. */
export type Result = v.InferOutput<typeof Result>

/** The results of one list that the other lacks. A text is the same in whichever file. */
export function resultsOnlyIn(results: Result[], others: Result[]): Result[] {
  const known = new Set(others.map(({ path, text = path }) => text))
  return results.filter(({ path, text = path }) => !known.has(text))
}

export function badProbe(problem: string, help: string): Failure {
  return new Failure('store-error', problem, help)
}
