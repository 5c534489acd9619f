import * as v from 'valibot'
import { OUTCOMES } from './reviews'
import { CapturedFile, StoredPath } from './capture'
import { JOBS, Version } from './store'

export const JOB_ID = /^[\w-]{1,64}$/

export const PairResult = v.strictObject({
  document: v.string(),
  criterion: v.string(),
  outcome: v.picklist(OUTCOMES),
  note: v.optional(v.string()),
})
export type PairResult = v.InferOutput<typeof PairResult>

const QueuedPair = v.object({
  document: StoredPath,
  criterion: StoredPath,
  expected_revision: v.number(),
  expected_move: v.optional(v.string()),
})

const common = { version: Version, id: v.string(), queued_at: v.string(), pairs: v.array(QueuedPair) }

/** A job holds its texts only while it is open: after that they are either the baseline's, or of no use. */
export const Job = v.variant('state', [
  v.object({ ...common, state: v.literal('queued'), captures: v.array(CapturedFile) }),
  v.object({
    ...common,
    state: v.picklist(['finalized', 'failed']),
    closed_at: v.string(),
    results: v.array(PairResult),
  }),
])
export type Job = v.InferOutput<typeof Job>

export function jobFile(id: string): string {
  return `${JOBS}/${id}.json`
}
