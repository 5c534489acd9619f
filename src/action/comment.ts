import { renderSummary, type SummaryOptions } from '../render/summary'
import type { Report } from '../report/report'
import { listComments, type Comment } from './comment-list'
import { MOST_ATTEMPTS, type GitHub } from './github-client'
import { troubleOf } from './github-trouble'

const RESOLVED = '**Resolved.** This pull request has nothing left to fix.'
// GitHub's limit is 65,536 characters, and bytes are never fewer.
export const BODY_BYTES = 64_000

export interface CommentPlace {
  pullRequest: number
  /** Tells this step's comment from another step's. */
  id?: string
}

/** Keeps one comment up to date. A pull request that never had anything to fix gets none. */
export async function syncComment(
  github: GitHub,
  { pullRequest, id }: CommentPlace,
  report: Report,
  options: SummaryOptions,
): Promise<void> {
  const { octokit, repository } = github
  const marker = id === undefined ? '<!-- statefresh -->' : `<!-- statefresh: ${id} -->`
  const needsFixing = report.findings.some(({ severity, inherited }) => severity === 'error' && !inherited)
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
      if (troubleOf(error).kind !== 'server' || attempt >= MOST_ATTEMPTS) throw error
    }
  }
}

async function findComment(github: GitHub, pullRequest: number, marker: string): Promise<Comment | undefined> {
  for await (const comment of listComments(github, pullRequest)) {
    if (!comment.body?.startsWith(marker)) continue
    // Anyone can type the marker, and a person's comment is ours only if the token is theirs.
    if (comment.user?.type !== 'User' || comment.user.login === (await tokenOwner(github.octokit))) return comment
  }
  return undefined
}

async function tokenOwner(octokit: GitHub['octokit']): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login
  } catch (error) {
    // A workflow's own token belongs to no user.
    if (troubleOf(error).kind === 'refused') return undefined
    throw error
  }
}
