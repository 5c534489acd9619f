import { renderSummary, type SummaryOptions } from '../render/summary'
import type { Report } from '../report/report'
import { MOST_ATTEMPTS, type GitHub } from './github-client'
import { troubleOf } from './github-trouble'

const MARKER = '<!-- statefresh -->'
const RESOLVED = '**Resolved.** This pull request has nothing left to fix.'
// GitHub's limit is 65,536 characters, and bytes are never fewer.
export const BODY_BYTES = 64_000

/** Keeps one comment up to date. A pull request that never had anything to fix gets none. */
export async function syncComment(
  github: GitHub,
  pullRequest: number,
  report: Report,
  options: SummaryOptions,
): Promise<void> {
  const { octokit, repository } = github
  const needsFixing = report.findings.some(({ severity, inherited }) => severity === 'error' && !inherited)
  const body = [
    MARKER,
    ...(needsFixing ? [] : [RESOLVED]),
    renderSummary(report, { ...options, maxBytes: BODY_BYTES }),
  ].join('\n\n')

  // A POST that ended in a 5xx may have been carried out, so each new attempt looks for the comment first.
  for (let attempt = 1; ; attempt++) {
    const existing = await findComment(github, pullRequest)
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

async function findComment(
  { octokit, repository }: GitHub,
  pullRequest: number,
): Promise<{ id: number; body?: string } | undefined> {
  const pages = octokit.paginate.iterator(octokit.rest.issues.listComments, {
    ...repository,
    issue_number: pullRequest,
    per_page: 100,
  })
  for await (const { data } of pages) {
    for (const comment of data.filter(({ body }) => body?.startsWith(MARKER))) {
      // Anyone can type the marker, and a person's comment is ours only if the token is theirs.
      if (comment.user?.type !== 'User' || comment.user.login === (await tokenOwner(octokit))) return comment
    }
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
