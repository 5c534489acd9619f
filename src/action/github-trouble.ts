import { messageOf } from '../support/failure'

/** What went wrong with a request, as far as retrying and reporting care. */
export type Trouble =
  { kind: 'rate-limit'; waitMs: number } | { kind: 'server' | 'refused'; status: number } | { kind: 'silence' }

/** The API answered, but not with all that was asked for. The message names the list. */
export class IncompleteAnswer extends Error {}

export function troubleOf(error: unknown): Trouble {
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

export function describeTrouble(error: unknown, permission: string): string {
  if (error instanceof IncompleteAnswer) return `the API's list of ${error.message} was cut short or malformed`
  const trouble = troubleOf(error)
  if (trouble.kind === 'rate-limit') return "the API's rate limit was reached"
  if (trouble.kind === 'silence') return 'the API did not answer in time, or could not be reached'
  if (trouble.kind === 'server') return `the API failed with status ${trouble.status}`
  if (trouble.status === 401) return 'the API did not accept the token (status 401)'
  const isForIssue = permission === 'issues: write'
  if (isForIssue && trouble.status === 410) return 'issues are disabled in this repository (status 410)'
  if (trouble.status !== 403 && trouble.status !== 404) return `the API refused it with status ${trouble.status}`
  const lack = `the token lacks \`${permission}\` (status ${trouble.status})`
  return isForIssue
    ? lack
    : `${lack}; on a pull request from a fork it is always read-only, and on one from Dependabot until \`permissions\` raises it`
}
