import DataLoader from 'dataloader'
import { setImmediate } from 'node:timers/promises'
import pLimit from 'p-limit'

/**
 * Serves many requests with few calls: those that arrive in one turn of the event loop, or while a call is under way, go
 * together. `answerAll` gives an answer or an error for each, in order. Equal keys are answered once.
 */
export function batched<Request, Answer>(
  answerAll: (requests: readonly Request[]) => Promise<(Answer | Error)[]>,
  keyOf: (request: Request) => unknown = (request): Request => request,
): DataLoader<Request, Answer, unknown> {
  const inTurn = pLimit(1)
  return new DataLoader((requests) => inTurn(answerAll, requests), {
    cacheKeyFn: keyOf,
    batchScheduleFn: (dispatch) => void inTurn(() => setImmediate()).then(dispatch),
  })
}
