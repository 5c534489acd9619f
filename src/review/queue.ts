import { randomBytes } from 'node:crypto'
import type { Project } from '../repository/project/project'
import type { Pair, ReviewQueued } from '../report/review-results'
import { utcDay } from '../support/calendar'
import { jobFile, type Job } from './job'
import { pathsOf, readReviews, recordFile } from './reviews'
import { capture, capturedOrThrow } from './capture'
import { FORMAT_VERSION, withStore } from './store'

/** The lock is held only while the job is written. The review itself may take days. */
export async function queueReviews(project: Project, wanted: Pair[]): Promise<ReviewQueued> {
  const schema = 'statefresh/review-queue/1'
  if (wanted.length === 0) return { schema, pairs: [] }
  const live = await capture(project, pathsOf(wanted))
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
