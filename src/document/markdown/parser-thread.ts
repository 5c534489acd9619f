import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { systemCodeOf } from '../../support/failure'
import type { BoundedOutline } from './build-outline'

// With the young generation, the main thread and Node itself, this keeps the process under 512 MiB.
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 290, maxYoungGenerationSizeMb: 48 }

interface Job {
  text: string
  resolve: (outcome: BoundedOutline) => void
  reject: (error: unknown) => void
}

let worker: Worker | undefined
/** Sent to the worker, which answers in order. The first is the one that it is working on. */
const jobs: Job[] = []

function startParserThread(): Worker {
  if (worker) return worker
  worker = new Worker(join(__dirname, 'outline-worker.js'), { resourceLimits: RESOURCE_LIMITS })
  worker.on('message', (outline: BoundedOutline) => finishJob((job) => job.resolve(outline)))
  worker.on('error', (error: Error) =>
    restart((job) =>
      systemCodeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? job.resolve('too-many-tokens') : job.reject(error),
    ),
  )
  return worker
}

/** The step meter bounds the work. A thread adds a ceiling on the heap, which also makes V8 collect garbage in time. */
export function buildOutlineInThread(text: string): Promise<BoundedOutline> {
  return new Promise((resolve, reject) => {
    jobs.push({ text, resolve, reject })
    send(text)
  })
}

function send(text: string): void {
  const thread = startParserThread()
  thread.ref()
  thread.postMessage(text)
}

function finishJob(settle: (job: Job) => void): void {
  const job = jobs.shift()
  if (job) settle(job)
  // An idle thread must not keep the process alive.
  if (jobs.length === 0) worker?.unref()
}

/** Gives up on the job at hand, and hands the rest to a new thread. */
function restart(settle: (job: Job) => void): void {
  void worker
    ?.removeAllListeners('message')
    .removeAllListeners('error')
    .on('error', () => undefined)
    .terminate()
  worker = undefined
  finishJob(settle)
  for (const { text } of jobs) send(text)
}
