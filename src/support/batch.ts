/**
 * Serves many requests with few calls: those that arrive while one call is under way go together into the next.
 * `answerAll` gives one answer for each request, in order.
 */
export function batched<Request, Answer>(
  answerAll: (requests: Request[]) => Promise<Answer[]>,
): (request: Request) => Promise<Answer> {
  let waiting: { requests: Request[]; answers: Promise<Answer[]> } | undefined
  let running: Promise<unknown> = Promise.resolve()

  function nextBatch(): NonNullable<typeof waiting> {
    const requests: Request[] = []
    const answers = running.then(() => {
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
