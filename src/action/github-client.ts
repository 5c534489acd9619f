import type { getOctokit } from '@actions/github'
import { setTimeout as sleep } from 'node:timers/promises'
import { troubleOf, type Trouble } from './github-trouble'

export type Octokit = ReturnType<typeof getOctokit>

export interface GitHub {
  octokit: Octokit
  repository: { owner: string; repo: string }
}

export const MOST_ATTEMPTS = 3
const ANSWER_WITHIN_MS = 8000
const LONGEST_WAIT_MS = 15_000
const BACKOFF_MS = 500

export async function connect(token: string, fullName: string): Promise<GitHub> {
  const [owner = '', repo = ''] = fullName.split('/')
  const ignore = (): void => undefined
  const octokit = (await import('@actions/github')).getOctokit(token, {
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  })

  // Octokit has no timeout and no retry of its own.
  octokit.hook.wrap('request', async (request, options) => {
    // A repeated POST would add a second comment, issue or check run, and a repeated update would add its annotations again.
    const isRepeatable =
      options.method === 'GET' || (options.method === 'PATCH' && !options.url.includes('/check-runs'))
    for (let attempt = 1; ; attempt++) {
      try {
        options.request = { ...options.request, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }
        return await request(options)
      } catch (error) {
        const waitMs = retryDelay(troubleOf(error), isRepeatable, attempt)
        if (waitMs === undefined) throw error
        await sleep(waitMs)
      }
    }
  })
  return { octokit, repository: { owner, repo } }
}

function retryDelay(trouble: Trouble, isRepeatable: boolean, attempt: number): number | undefined {
  if (attempt >= MOST_ATTEMPTS) return undefined
  // A rate-limited request was not carried out, so any may be sent again.
  if (trouble.kind === 'rate-limit') return trouble.waitMs <= LONGEST_WAIT_MS ? trouble.waitMs : undefined
  const isWorthAnother = trouble.kind === 'server' || (trouble.kind === 'silence' && attempt === 1)
  return isRepeatable && isWorthAnother ? BACKOFF_MS * attempt : undefined
}
