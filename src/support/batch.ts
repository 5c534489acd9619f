import DataLoader from 'dataloader'
import { setImmediate } from 'node:timers/promises'
import pLimit from 'p-limit'

export type AnswerAll<Request, Answer> = (requests: readonly Request[]) => Promise<(Answer | Error)[]>

/**
 * Serves many requests with few calls: those that arrive in one turn of the event loop, or while a call is under way, go
 * together. `answerAll` gives an answer or an error for each, in order. Equal keys are answered once.
 * A batch stays open until `gather` has ended.
 */
export function batched<Request, Answer>(
  answerAll: AnswerAll<Request, Answer>,
  keyOf: (request: Request) => unknown = (request): Request => request,
  gather: () => Promise<void> = setImmediate,
): DataLoader<Request, Answer, unknown> {
  const inTurn = pLimit(1)
  return new DataLoader((requests) => inTurn(answerAll, requests), {
    cacheKeyFn: keyOf,
    batchScheduleFn: (dispatch) => void inTurn(gather).then(dispatch),
  })
}

/** Works on one group of items at a time. Unlike a sliding window, this keeps a group's requests together for `batched`. */
export async function mapInGroups<Item, Result>(
  items: readonly Item[],
  size: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  for (let start = 0; start < items.length; start += size) {
    results.push(...(await Promise.all(items.slice(start, start + size).map(work))))
  }
  return results
}
