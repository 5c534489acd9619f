import * as v from 'valibot'
import { renderSummary, type SummaryOptions } from '../render/summary'
import type { Report } from '../report/report'
import { findingsToFix } from '../report/verdict'
import { BODY_BYTES, MOST_ATTEMPTS, problemOf, type GitHub } from './github-client'
import { isOwnPost, markerFor, Post, readList } from './find-posts'

const RESOLVED = '**Resolved.** This pull request has nothing left to fix.'
const Comment = v.object({ ...Post.entries, id: v.number() })
type Comment = v.InferOutput<typeof Comment>

/** Keeps one comment up to date. A pull request that never had anything to fix gets none. */
export async function syncComment(
  github: GitHub,
  pullRequest: number,
  id: string | undefined,
  report: Report,
  options: SummaryOptions,
): Promise<void> {
  const { octokit, repository } = github
  const marker = markerFor(id)
  const needsFixing = findingsToFix(report).length > 0
  const body = [
    marker,
    ...(needsFixing ? [] : [RESOLVED]),
    renderSummary(report, { ...options, maxBytes: BODY_BYTES }),
  ].join('\n\n')

  // A POST that ended in a 5xx may have been carried out, so each new attempt looks for the comment first.
  for (let attempt = 1; ; attempt++) {
    const existing = await findComment(github, pullRequest, marker)
    if (existing && existing.body !== body) {
      await octokit.rest.issues.updateComment({ ...repository, comment_id: existing.id, body })
    }
    if (existing || !needsFixing) return
    try {
      await octokit.rest.issues.createComment({ ...repository, issue_number: pullRequest, body })
      return
    } catch (error) {
      if (problemOf(error).kind !== 'server' || attempt >= MOST_ATTEMPTS) throw error
    }
  }
}

async function findComment(github: GitHub, pullRequest: number, marker: string): Promise<Comment | undefined> {
  const comments = readList(github, {
    name: 'comments',
    entry: Comment,
    route: '/repos/{owner}/{repo}/issues/{number}/comments',
    parameters: { number: pullRequest },
  })
  for await (const comment of comments) {
    if (await isOwnPost(github, comment, marker)) return comment
  }
  return undefined
}
