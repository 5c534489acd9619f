import * as v from 'valibot'
import type { GitHub } from './github-client'
import { readList } from './github-list'
import { isOwnPost, Post } from './own-post'

// Past this many, a new issue costs less than the search, and cannot be a second open one.
const MOST_CLOSED = 1000

const Issue = v.object({
  ...Post.entries,
  number: v.number(),
  state: v.string(),
  state_reason: v.nullish(v.string()),
  pull_request: v.optional(v.unknown()),
})
export type Issue = v.InferOutput<typeof Issue>

/** Oldest first. There are several only where two runs raced. */
export async function findOpenIssues(github: GitHub, marker: string): Promise<Issue[]> {
  const own = new Map<number, Issue>()
  for await (const issue of listIssues(github, 'open')) {
    // By number, since an issue opened meanwhile shifts another onto the next page as well.
    if (issue.state === 'open' && (await isOwnIssue(github, issue, marker))) own.set(issue.number, issue)
  }
  return [...own.values()].sort((left, right) => left.number - right.number)
}

export async function findClosedIssue(github: GitHub, marker: string): Promise<Issue | undefined> {
  let count = 0
  for await (const issue of listIssues(github, 'closed')) {
    if (issue.state_reason !== 'duplicate' && (await isOwnIssue(github, issue, marker))) return issue
    if (++count >= MOST_CLOSED) break
  }
  return undefined
}

async function isOwnIssue(github: GitHub, issue: Issue, marker: string): Promise<boolean> {
  return !issue.pull_request && (await isOwnPost(github, issue, marker))
}

/** Not the search API, whose index lags. Not by creator either, since an app's token cannot ask for its own name. */
function listIssues(github: GitHub, state: 'open' | 'closed'): AsyncGenerator<Issue> {
  // Sorted by update, an open issue could jump to a page that was already read.
  const sort = state === 'open' ? 'created' : 'updated'
  return readList(github, {
    name: 'issues',
    entry: Issue,
    route: '/repos/{owner}/{repo}/issues',
    parameters: { state, sort },
  })
}
