import { createCheckRun } from './check-run'
import { syncComment } from './comment'
import { connect } from './github-client'
import { describeTrouble } from './github-trouble'
import type { Publication } from './publication'

/** Posts the comment and the check run that the inputs ask for, and says in one sentence each what could not be posted. */
export async function postToGitHub({
  outcome,
  annotations,
  summary,
  extras,
  pullRequest,
}: Publication): Promise<string[]> {
  const { GITHUB_REPOSITORY: repository, GITHUB_SHA: eventCommit } = process.env
  const commentOn = extras.comment ? pullRequest?.number : undefined
  const commit = extras.checkRun ? (pullRequest?.headCommit ?? outcome.report.commit ?? eventCommit) : undefined
  if (commentOn === undefined && commit === undefined) return []
  if (!extras.token || !repository) {
    return ['Nothing was posted: `comment` and `check-run` need the `token` input and `GITHUB_REPOSITORY`.']
  }

  const github = await connect(extras.token, repository)
  const problems = await Promise.all([
    commentOn !== undefined &&
      tryPosting('comment', 'pull-requests: write', syncComment(github, commentOn, outcome.report, summary)),
    commit !== undefined &&
      tryPosting('check run', 'checks: write', createCheckRun(github, { commit, outcome, annotations }, summary)),
  ])
  return problems.filter((problem) => problem !== false)
}

async function tryPosting(what: string, permission: string, posting: Promise<void>): Promise<string | false> {
  try {
    await posting
    return false
  } catch (error) {
    return `The ${what} could not be posted in full: ${describeTrouble(error, permission)}.`
  }
}
