import type DataLoader from 'dataloader'
import { setImmediate } from 'node:timers/promises'
import { batched, type AnswerAll } from './batch'

/** The work that a run has under way, such as git's. It decides only when things are done, and never an answer. */
export class Activity {
  // A count, since a set of the promises would keep their results in memory until the next full garbage collection.
  private underWay = 0
  private readonly waiting: (() => void)[] = []

  /** The work must not ask anything of a `batchedWhenIdle` pass, which would wait for it for ever. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    this.underWay++
    return work.finally(() => {
      if (--this.underWay === 0) for (const wake of this.waiting.splice(0)) wake()
    })
  }

  /**
   * Like `batched`, for a pass over history or the source, which costs much the same for one request as for hundreds.
   * The pass waits until nothing else is under way, since other work may yet raise more requests. It is tracked itself.
   */
  batchedWhenIdle<Request, Answer>(
    answerAll: AnswerAll<Request, Answer>,
    keyOf?: (request: Request) => unknown,
  ): DataLoader<Request, Answer, unknown> {
    return batched(
      (requests) => this.track(answerAll(requests)),
      keyOf,
      () => this.idle(),
    )
  }

  private async idle(): Promise<void> {
    do {
      if (this.underWay > 0) await new Promise<void>((wake) => this.waiting.push(wake))
      // A result may lead to a batch, whose work starts only in a later turn of the event loop.
      await setImmediate()
      await setImmediate()
    } while (this.underWay > 0)
  }
}
