// What the CLI and the Action share in asking for a run.

export const AGENT_DEFAULTS = { jobs: 4, limit: 500, seconds: 1800 }

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']

/** A signal to the process ends the agent's runs, and lets `work` keep their answers and clean up. */
export async function untilInterrupted<Result>(work: (interruption: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController()
  const interrupt = (): void => interruption.abort()
  for (const signal of SIGNALS) process.on(signal, interrupt)
  try {
    return await work(interruption.signal)
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt)
  }
}
