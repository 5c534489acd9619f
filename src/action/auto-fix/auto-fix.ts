import type { Project } from '../../repository/project/project'
import { Failure, toFailure } from '../../support/failure'
import { code } from '../../support/words'
import { defaultBranchOf, isOnDefaultBranch, OWN_CODE_EVENTS, type WorkflowEvent } from '../event'
import { connect } from '../github-client'
import { readInvocation } from '../inputs'
import { runAgentJob } from './agent-job'
import type { AutoFixJob } from './inputs'
import { LoggedGit } from './logged-git'
import type { AutoFixOutcome } from './outcome'
import { runPullRequestJob } from './pull-request-job'

/** Acts only on code that the repository's own people have put on the default branch. */
export async function autoFix(
  job: AutoFixJob,
  { event, project, token }: { event: WorkflowEvent; project: Project; token?: string },
): Promise<AutoFixOutcome> {
  const { env } = process
  const defaultBranch = defaultBranchOf(event, env)
  const isOwnCode = OWN_CODE_EVENTS.includes(env.GITHUB_EVENT_NAME ?? '')
  if (!isOwnCode || defaultBranch === undefined || !(await isOnDefaultBranch(event, project.repository, env))) {
    const message = `${code(job.kind)} did nothing: it acts only on the default branch, on \`schedule\`, \`workflow_dispatch\` and \`push\`.`
    return { message, isNotice: true }
  }
  try {
    if (!token || !env.GITHUB_REPOSITORY) {
      const message = `${code(job.kind)} needs the \`token\` input and \`GITHUB_REPOSITORY\`.`
      throw new Failure('invalid-settings', message, "Leave `token` out, to use the workflow's own.")
    }
    const [git, github] = [new LoggedGit(project.tree.root, token), await connect(token, env.GITHUB_REPOSITORY)]
    const place = { invocation: readInvocation(), project, defaultBranch, git, github }
    return await (job.kind === 'agent' ? runAgentJob(place, job) : runPullRequestJob(place, job))
  } catch (error) {
    return { failure: toFailure(error) }
  }
}
