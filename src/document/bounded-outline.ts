import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { systemCodeOf } from '../support/failure'
import type { Outline } from './outline'

const TIME_LIMIT_MS = 5000
// With the young generation, the main thread and Node itself, this keeps the process under 512 MiB.
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 290, maxYoungGenerationSizeMb: 48 }

export type BoundedOutline = Outline | undefined | 'too-slow' | 'too-costly'

const oneAtATime = pLimit(1)
let idleWorker: Worker | undefined

/** Parses in a worker thread, which is the only way to bound memory as well as time. */
export function buildOutlineBounded(text: string): Promise<BoundedOutline> {
  return oneAtATime(async () => {
    const worker = idleWorker ?? new Worker(join(__dirname, 'outline-worker.js'), { resourceLimits: RESOURCE_LIMITS })
    idleWorker = undefined
    const outcome = await ask(worker, text)
    worker.removeAllListeners('message').removeAllListeners('error').unref()
    if (typeof outcome === 'string') void worker.on('error', () => undefined).terminate()
    else idleWorker = worker
    return outcome
  })
}

function ask(worker: Worker, text: string): Promise<BoundedOutline> {
  let timer: NodeJS.Timeout
  return new Promise<BoundedOutline>((resolve, reject) => {
    timer = setTimeout(resolve, TIME_LIMIT_MS, 'too-slow')
    worker.on('message', resolve).on('error', (error: Error) => {
      if (systemCodeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') resolve('too-costly')
      else reject(error)
    })
    worker.postMessage(text)
  }).finally(() => clearTimeout(timer))
}
