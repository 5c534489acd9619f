import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { systemCodeOf } from '../support/failure'
import type { Outline } from './outline'

const TIME_LIMIT_MS = 5000
// With the young generation, the main thread and Node itself, this keeps the process under 512 MiB.
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 290, maxYoungGenerationSizeMb: 48 }

export type BoundedOutline = Outline | undefined | 'too-slow' | 'too-costly'

interface Job {
  text: string
  resolve: (outcome: BoundedOutline) => void
  reject: (error: unknown) => void
}

let worker: Worker | undefined
let timer: NodeJS.Timeout | undefined
/** Sent to the worker, which answers in order. The first is the one that it is working on. */
const jobs: Job[] = []

function startParserThread(): Worker {
  if (worker) return worker
  worker = new Worker(join(__dirname, 'outline-worker.js'), { resourceLimits: RESOURCE_LIMITS })
  worker.on('message', (outline: Outline | undefined) => finishJob((job) => job.resolve(outline)))
  worker.on('error', (error: Error) =>
    restart((job) =>
      systemCodeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? job.resolve('too-costly') : job.reject(error),
    ),
  )
  // While there are jobs, their timer keeps the process alive.
  worker.unref()
  return worker
}

/** A thread is the only way to bound memory as well as time. */
export function buildOutlineInThread(text: string): Promise<BoundedOutline> {
  return new Promise((resolve, reject) => {
    startParserThread().postMessage(text)
    if (jobs.push({ text, resolve, reject }) === 1) watchFirstJob()
  })
}

function watchFirstJob(): void {
  clearTimeout(timer)
  if (jobs.length > 0) timer = setTimeout(() => restart((job) => job.resolve('too-slow')), TIME_LIMIT_MS)
}

function finishJob(settle: (job: Job) => void): void {
  const job = jobs.shift()
  if (job) settle(job)
  watchFirstJob()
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
  for (const { text } of jobs) startParserThread().postMessage(text)
}
