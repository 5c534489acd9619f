/**
 * Serves many requests with few calls: those that arrive in one turn of the event loop, or while a call is under way, go together.
 * `answerAll` gives one answer for each request, in order.
 */
export function batched<Request, Answer>(
  answerAll: (requests: Request[]) => Promise<Answer[]>,
): (request: Request) => Promise<Answer> {
  let waiting: { requests: Request[]; answers: Promise<Answer[]> } | undefined
  let running: Promise<unknown> = Promise.resolve()

  function nextBatch(): NonNullable<typeof waiting> {
    const requests: Request[] = []
    const answers = running.then(async () => {
      await new Promise((resolve) => setImmediate(resolve))
      waiting = undefined
      return answerAll(requests)
    })
    running = answers.catch(() => undefined)
    return { requests, answers }
  }

  return async (request) => {
    const { requests, answers } = (waiting ??= nextBatch())
    const position = requests.push(request) - 1
    return (await answers)[position] as Answer
  }
}
