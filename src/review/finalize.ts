import { posix } from 'node:path'
import * as v from 'valibot'
import type { Project } from '../repository/project/project'
import type { Pair, ReviewFinalized } from '../report/review-results'
import { Failure, Refusal } from '../support/failure'
import { readJson } from '../support/read-json'
import { code } from '../support/words'
import { Job, JOB_ID, jobFile, PairResult } from './job'
import { changedInputs, describePair, nextRecord, readReviews, recordFile } from './reviews'
import { capture, inputsOf, pathsOf } from './capture'
import { JOBS, storeError, withStore, type StoreReader } from './store'

/** One answer for every pair, or one for each. */
export type Answers = Pick<PairResult, 'outcome' | 'note'> | PairResult[]

export function readResults(json: string): PairResult[] {
  const refuse = (problem: string): Failure => invalidResults(`The results file ${problem}.`)
  return json.trimStart().startsWith('{')
    ? readJson(v.object({ results: v.array(PairResult) }), json, refuse).results
    : readJson(v.array(PairResult), json, refuse)
}

/** The only way to create a baseline. All the job's baselines are updated, or none is. */
export function finalizeReviews(project: Project, id: string, answers: Answers): Promise<ReviewFinalized> {
  return withStore(project.tree, async (store, save) => {
    const records = await readReviews(store)
    const { captures, ...job } = await openJob(store, id)
    const results = matchAnswers(job.pairs, answers)
    const now = project.now.toISOString()
    const closed = (state: 'finalized' | 'failed'): [string, Job] => [
      jobFile(id),
      { ...job, state, closed_at: now, results },
    ]

    const lost = job.pairs.find((pair) => {
      const record = records.get(recordFile(pair))
      return (record?.revision ?? 0) !== pair.expected_revision || record?.move !== pair.expected_move
    })
    if (lost) {
      save(new Map([closed('failed')]))
      const message = `The baseline of ${describePair(lost)} has moved since this job was queued at revision ${lost.expected_revision}. No baseline was changed.`
      throw new Refusal(
        'stale-baseline-revision',
        message,
        'See `statefresh review status`, and queue a new job for what still needs one.',
      )
    }

    const captured = new Map(captures.map((file) => [file.path, file]))
    if (!pathsOf(job.pairs).every((path) => captured.has(path))) {
      throw storeError(jobFile(id), 'lacks the text of one of its files')
    }
    const live = await capture(project, job.pairs)
    const moves = results.map(({ outcome, note, ...pair }) => {
      const [file, inputs] = [recordFile(pair), inputsOf(pair, captured)]
      const baseline = { evidence: { outcome, note, job: id, reviewed_at: now }, inputs }
      return { pair, outcome, file, inputs, record: nextRecord(pair, records.get(file), baseline) }
    })
    save(new Map<string, object>([...moves.map(({ file, record }) => [file, record] as const), closed('finalized')]))
    return {
      schema: 'statefresh/review-finalize/1',
      job: id,
      targets: moves.map(({ pair, outcome, record }) => ({ ...pair, revision: record.revision, outcome })),
      warnings: moves.flatMap(({ pair, inputs }) =>
        changedInputs(inputs, live).map(({ role }) => ({
          code: 'stale-queued-capture' as const,
          ...pair,
          role,
          path: pair[role],
        })),
      ),
    }
  })
}

async function openJob(store: StoreReader, id: string): Promise<Extract<Job, { state: 'queued' }>> {
  const job = JOB_ID.test(id) ? await store.read(jobFile(id), Job) : undefined
  if (!job) {
    throw new Failure(
      'no-such-job',
      `There is no job ${code(id)}.`,
      `Give the id that \`review queue\` printed; the jobs are in ${code(JOBS)}.`,
    )
  }
  if (job.state !== 'queued') {
    throw new Refusal(
      'job-closed',
      `The job ${code(id)} has already ${job.state === 'failed' ? 'failed' : 'been finalized'}.`,
      'Queue a new one.',
    )
  }
  return job
}

function matchAnswers(pairs: Pair[], answers: Answers): PairResult[] {
  if (!Array.isArray(answers)) return pairs.map(({ document, criterion }) => ({ document, criterion, ...answers }))
  const normalised = answers.map((answer) => ({
    ...answer,
    document: posix.normalize(answer.document),
    criterion: posix.normalize(answer.criterion),
  }))
  const byFile = new Map(normalised.map((answer) => [recordFile(answer), answer]))
  const results = pairs.map((pair) => {
    const answer = byFile.get(recordFile(pair))
    if (!answer) throw invalidResults(`The results have no answer for ${describePair(pair)}.`)
    return answer
  })
  if (answers.length > pairs.length) {
    throw invalidResults('The results answer for a pair twice, or for one that is not in the job.')
  }
  return results
}

function invalidResults(message: string): Failure {
  return new Failure(
    'invalid-results',
    message,
    'Give one {"document", "criterion", "outcome", "note"} for each pair of the job, in a JSON list.',
  )
}
