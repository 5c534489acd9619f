import type { getOctokit } from '@actions/github'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../support/failure'

export type Octokit = ReturnType<typeof getOctokit>

export interface GitHub {
  octokit: Octokit
  repository: { owner: string; repo: string }
}

/** What went wrong with a request, as far as retrying and reporting care. */
type RequestProblem =
  { kind: 'rate-limit'; waitMs: number } | { kind: 'server' | 'refused'; status: number } | { kind: 'silence' }

/** The API answered, but not with all that was asked for. The message names the list. */
export class IncompleteAnswer extends Error {}

export const MOST_ATTEMPTS = 3
const ANSWER_WITHIN_MS = 8000
const LONGEST_WAIT_MS = 15_000
const BACKOFF_MS = 500

// GitHub's limit is 65,536 characters, and bytes are never fewer.
export const BODY_BYTES = 64_000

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
        const waitMs = retryDelay(problemOf(error), isRepeatable, attempt)
        if (waitMs === undefined) throw error
        await sleep(waitMs)
      }
    }
  })
  return { octokit, repository: { owner, repo } }
}

function retryDelay(problem: RequestProblem, isRepeatable: boolean, attempt: number): number | undefined {
  if (attempt >= MOST_ATTEMPTS) return undefined
  // A rate-limited request was not carried out, so any may be sent again.
  if (problem.kind === 'rate-limit') return problem.waitMs <= LONGEST_WAIT_MS ? problem.waitMs : undefined
  const isWorthAnother = problem.kind === 'server' || (problem.kind === 'silence' && attempt === 1)
  return isRepeatable && isWorthAnother ? BACKOFF_MS * attempt : undefined
}

export function problemOf(error: unknown): RequestProblem {
  const { response } = error as { response?: { status: number; headers: Record<string, string | undefined> } }
  if (!response) return { kind: 'silence' }
  const { status, headers } = response
  const isSpent = headers['x-ratelimit-remaining'] === '0'
  const isLimited =
    status === 429 || (status === 403 && (isSpent || 'retry-after' in headers || /rate limit/i.test(messageOf(error))))
  if (!isLimited) return { kind: status >= 500 ? 'server' : 'refused', status }

  const untilReset = isSpent ? Number(headers['x-ratelimit-reset']) - Date.now() / 1000 : NaN
  // Where it names no time, GitHub asks for at least a minute.
  const seconds = [Number(headers['retry-after']), untilReset].find(Number.isFinite) ?? 60
  return { kind: 'rate-limit', waitMs: Math.max(0, seconds) * 1000 }
}

/** `mayBeFork` is for a request that a pull request's own run makes. */
export function describeProblem(error: unknown, permission: string, mayBeFork: boolean): string {
  if (error instanceof IncompleteAnswer) return `the API's list of ${error.message} was cut short or malformed`
  const problem = problemOf(error)
  if (problem.kind === 'rate-limit') return "the API's rate limit was reached"
  if (problem.kind === 'silence') return 'the API did not answer in time, or could not be reached'
  if (problem.kind === 'server') return `the API failed with status ${problem.status}`
  if (problem.status === 401) return 'the API did not accept the token (status 401)'
  if (permission === 'issues: write' && problem.status === 410) {
    return 'issues are disabled in this repository (status 410)'
  }
  if (problem.status !== 403 && problem.status !== 404) return `the API refused it with status ${problem.status}`
  const lack = `the token lacks \`${permission}\` (status ${problem.status})`
  return !mayBeFork
    ? lack
    : `${lack}; on a pull request from a fork it is always read-only, and on one from Dependabot until \`permissions\` raises it`
}
