import { once } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { systemCodeOf } from '../../support/failure'
import type { BoundedOutline } from './build-outline'

// With the young generation, the main thread and Node itself, this keeps the process under 512 MiB.
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 290, maxYoungGenerationSizeMb: 48 }

const IDLE_MS = 1000

const inTurn = pLimit(1)
let worker: Worker | undefined
let idleTimer: NodeJS.Timeout | undefined

/** The step meter bounds the work. A thread adds a ceiling on the heap, which also makes V8 collect garbage in time. */
export function buildOutlineInThread(text: string): Promise<BoundedOutline> {
  return inTurn(async () => {
    clearTimeout(idleTimer)
    worker ??= new Worker(join(__dirname, 'outline-worker.js'), { resourceLimits: RESOURCE_LIMITS })
    worker.ref()
    worker.postMessage(text)
    try {
      return (await once(worker, 'message'))[0] as BoundedOutline
    } catch (error) {
      // An error ends the thread, so the next text starts a new one.
      worker = undefined
      if (systemCodeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') return 'too-many-tokens'
      throw error
    } finally {
      // An idle thread must not keep the process alive.
      worker?.unref()
      idleTimer = setTimeout(endThread, IDLE_MS).unref()
    }
  })
}

/** An idle thread collects no garbage, and so would hold all that its last parse used. */
function endThread(): void {
  void worker?.terminate()
  worker = undefined
}
