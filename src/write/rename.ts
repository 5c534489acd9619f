import { renameSync } from 'node:fs'
import { systemCodeOf } from '../support/failure'

const WAITS_MS = [10, 30, 100, 300, 600]

/** On Windows a scanner or an indexer can hold a file for a moment. */
export function isBusy(error: unknown): boolean {
  return ['EPERM', 'EBUSY'].includes(systemCodeOf(error) ?? '')
}

/** `confirm` runs before each attempt, and may throw. */
export function renameWithRetries(from: string, to: string, confirm: () => void): void {
  for (let attempt = 0; ; attempt++) {
    confirm()
    try {
      renameSync(from, to)
      return
    } catch (error) {
      const waitMs = WAITS_MS[attempt]
      if (waitMs === undefined || !isBusy(error)) throw error
      // A commit is synchronous, so that nothing else in this process can come between its steps.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs)
    }
  }
}
