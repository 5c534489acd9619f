import * as v from 'valibot'
import { OUTCOMES, readReviews, recordFile } from './reviews'
import { capture, CapturedFile, capturedOrThrow, StoredPath } from './capture'
import { FORMAT_VERSION, JOBS, Version, withStore } from './store'
import { randomBytes } from 'node:crypto'
import type { Project } from '../repository/project/project'
import type { Pair, ReviewQueued } from '../report/review-results'
import { utcDay } from '../support/calendar'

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

/** The lock is held only while the job is written. The review itself may take days. */
export async function queueReviews(project: Project, wanted: Pair[]): Promise<ReviewQueued> {
  const schema = 'statefresh/review-queue/1'
  if (wanted.length === 0) return { schema, pairs: [] }
  const live = await capture(project, wanted)
  const captures = [...live.keys()].map((path) => capturedOrThrow(live, path))
  const id = `${utcDay(project.now)}-${randomBytes(5).toString('hex')}`

  return withStore(project.tree, async (store, save) => {
    const records = await readReviews(store)
    const pairs = wanted.map(({ document, criterion }) => {
      const record = records.get(recordFile({ document, criterion }))
      return { document, criterion, expected_revision: record?.revision ?? 0, expected_move: record?.move }
    })
    const queued_at = project.now.toISOString()
    const job: Job = { version: FORMAT_VERSION, id, state: 'queued', queued_at, pairs, captures }
    save(new Map([[jobFile(id), job]]))
    const shown = pairs.map(({ document, criterion, expected_revision }) => ({
      document,
      criterion,
      expected_revision,
    }))
    return { schema, job: id, job_file: jobFile(id), pairs: shown, instructions: instructions(id) }
  })
}

function instructions(id: string): string {
  return [
    `Read each document against its criterion. The texts that count are those under \`captures\` in ${jobFile(id)}; they equal the files until someone edits those.`,
    'Judge whether the document is true to the criterion: pass, warn (small gaps) or fail. Then answer for all pairs at once:',
    `  statefresh review finalize ${id} --outcome pass --note "why"`,
    'or for each pair, with a JSON list of {"document", "criterion", "outcome", "note"}:',
    `  statefresh review finalize ${id} --results results.json`,
  ].join('\n')
}
