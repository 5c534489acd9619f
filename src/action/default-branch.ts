import { currentBranch } from '../repository/git/refs'
import type { Repository } from '../repository/git/repository'
import { ifPossible } from '../support/failure'
import type { WorkflowEvent } from './event'

// Under other events a workflow may check out a fork's branch, which can have any name.
const OWN_CODE_EVENTS = ['push', 'schedule', 'workflow_dispatch']

/** Whether both the run and its checkout are the default branch's. A workflow may check out any other ref. */
export async function isOnDefaultBranch(
  { trigger }: WorkflowEvent,
  { head, git }: Repository,
  env: NodeJS.ProcessEnv,
): Promise<boolean> {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_REF: ref, GITHUB_SHA: commit } = env
  if (trigger.kind !== 'branch') return false
  // A schedule always runs on the default branch, and its payload may not name it.
  const branch = trigger.defaultBranch ?? (name === 'schedule' ? ref?.replace(/^refs\/heads\//, '') : undefined)
  if (branch === undefined) return false
  if (ref !== undefined && ref !== `refs/heads/${branch}`) return false
  if (ref !== undefined && head === commit) return true
  return OWN_CODE_EVENTS.includes(name) && (await ifPossible(currentBranch(git))) === branch
}
