import { setFlagsFromString } from 'node:v8'

let isFirst = true

/**
 * Keeps V8's optimiser away from the first piece of work, which in most runs is the only one and ends before optimising
 * could pay. The flag is put back at once, because code caches are valid only under the flags that they were made with.
 */
export function unoptimisedAtFirst<Result>(work: () => Result): Result {
  if (!isFirst) return work()
  isFirst = false
  setFlagsFromString('--no-opt')
  try {
    return work()
  } finally {
    setFlagsFromString('--opt')
  }
}
