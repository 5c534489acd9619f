import * as v from 'valibot'
import type { Occasion } from '../check/check'
import { Failure, ifPossible, unlessItThrows } from '../support/failure'
import { namedFileText } from '../support/named-file'
import { code } from '../support/words'
import { currentBranch } from '../repository/git/refs'
import type { Repository } from '../repository/git/repository'

// Under other events a workflow may check out a fork's branch, which can have any name.
export const OWN_CODE_EVENTS = ['push', 'schedule', 'workflow_dispatch']

const commitId = v.pipe(v.string(), v.regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/))

/** A part of the payload that is absent or malformed reads as undefined. */
function lenient<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(schema), undefined)
}

const Payload = v.object({
  repository: lenient(v.object({ default_branch: v.string() })),
  pull_request: lenient(
    v.object({
      number: lenient(v.number()),
      merged: lenient(v.boolean()),
      base: v.object({ ref: v.optional(v.string(), 'base'), sha: commitId }),
      head: v.object({ sha: commitId }),
    }),
  ),
  merge_group: lenient(v.object({ base_ref: v.optional(v.string(), 'base'), base_sha: commitId })),
})
type Payload = v.InferOutput<typeof Payload>

export interface PullRequest {
  number?: number
  headCommit: string
}

export interface WorkflowEvent extends Required<Pick<Occasion, 'trigger' | 'notes'>> {
  /** Only where the checkout is the pull request's, so that the report is about it. */
  pullRequest?: PullRequest
}

const NOT_EXAMINED = new Map([
  ['pull_request_target', 'The pull request'],
  ['workflow_run', 'The change that started the earlier workflow'],
])

export function readEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  const name = env.GITHUB_EVENT_NAME ?? ''
  const { repository, pull_request: pull, merge_group: group } = readPayload(env.GITHUB_EVENT_PATH)
  const onBranch = { kind: 'branch', defaultBranch: repository?.default_branch } as const

  const unexamined = NOT_EXAMINED.get(name)
  if (unexamined) {
    const note = `${unexamined} was not examined as a change: ${code(name)} checks out the default branch unless told otherwise, and this report describes the checkout. Run on \`pull_request\` to judge the change.`
    return { trigger: onBranch, notes: [note] }
  }
  if (name === 'merge_group') {
    if (!group) throw unreadableEvent(name)
    const baseBranch = group.base_ref.replace(/^refs\/heads\//, '')
    return { trigger: { kind: 'merge-group', baseBranch, baseCommit: group.base_sha }, notes: [] }
  }
  if (!name.startsWith('pull_request')) return { trigger: onBranch, notes: [] }
  if (!pull) throw unreadableEvent(name)
  // Once merged, the event's ref is the base branch itself.
  if (pull.merged) return { trigger: { kind: 'branch' }, notes: [] }
  const { base, head } = pull
  return {
    trigger: {
      kind: 'pull-request',
      checkoutCommit: env.GITHUB_SHA,
      headCommit: head.sha,
      baseBranch: base.ref,
      baseCommit: base.sha,
    },
    pullRequest: { number: pull.number, headCommit: head.sha },
    notes: [],
  }
}

function readPayload(path: string | undefined): Partial<Payload> {
  // Only the events that name a base need their payload, and `readEvent` refuses those if it is missing.
  return unlessItThrows(() => v.parse(Payload, JSON.parse(namedFileText(path ?? '') ?? ''))) ?? {}
}

function unreadableEvent(name: string): Failure {
  return new Failure(
    'unknown-base',
    `The payload of this ${code(name)} event is missing or does not name a base.`,
    'Check that `GITHUB_EVENT_PATH` names the file that the runner wrote.',
  )
}

/** Undefined where the event is about a change, or does not say. */
export function defaultBranchOf({ trigger }: WorkflowEvent, env: NodeJS.ProcessEnv): string | undefined {
  if (trigger.kind !== 'branch') return undefined
  // A schedule always runs on the default branch, and its payload may not name it.
  const scheduled = env.GITHUB_EVENT_NAME === 'schedule' ? env.GITHUB_REF : undefined
  return trigger.defaultBranch ?? scheduled?.replace(/^refs\/heads\//, '')
}

/** Whether both the run and its checkout are the default branch's. A workflow may check out any other ref. */
export async function isOnDefaultBranch(
  event: WorkflowEvent,
  { head, git }: Repository,
  env: NodeJS.ProcessEnv,
): Promise<boolean> {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_REF: ref, GITHUB_SHA: commit } = env
  const branch = defaultBranchOf(event, env)
  if (branch === undefined) return false
  if (ref !== undefined && ref !== `refs/heads/${branch}`) return false
  if (ref !== undefined && head === commit) return true
  return OWN_CODE_EVENTS.includes(name) && (await ifPossible(currentBranch(git))) === branch
}
