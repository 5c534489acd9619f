import { mergeBase, readBranches, recordedParents, resolveCommit } from '../git/refs'
import type { Repository } from '../git/repository'
import { Failure } from '../../support/failure'
import { code, shortHash } from '../../support/words'

/** What a CI event says about where the work is going. */
export type Trigger =
  | { kind: 'pull-request'; checkoutCommit?: string; headCommit: string; baseBranch: string; baseCommit: string }
  | { kind: 'merge-group'; baseBranch: string; baseCommit: string }
  | { kind: 'branch'; defaultBranch?: string }

export interface Base {
  name: string
  commit: string
  /** The merge base with HEAD. */
  forkPoint: string
  /** Taken from the default branch, rather than stated by a setting or an event. */
  inferred: boolean
}

/** A base by name, with the refs that may hold it, best first. */
export interface WantedBase {
  name: string
  refs: string[]
  inferred: boolean
}

/** Undefined where HEAD itself is to be measured. */
export async function wantedBase(
  repository: Repository,
  setting: string | undefined,
  trigger: Trigger,
): Promise<WantedBase | undefined> {
  if (setting === 'none') return undefined
  // A workflow's checkout has `origin/main`, but no local `main`.
  if (setting !== undefined) {
    return { name: setting, refs: [setting, `refs/remotes/origin/${setting}`], inferred: false }
  }
  if (trigger.kind === 'merge-group') return { name: trigger.baseBranch, refs: [trigger.baseCommit], inferred: false }
  if (trigger.kind === 'branch') return defaultBranchBase(repository, trigger.defaultBranch)

  const { head, git } = repository
  const name = trigger.baseBranch
  const [first, second] = head ? await recordedParents(git, head) : []
  // The event's `base.sha` can be older than the commit that the test merge was really built on.
  const isTestMerge = second === trigger.headCommit || (head === trigger.checkoutCommit && head !== trigger.headCommit)
  if (first && second && isTestMerge) return { name, refs: [first], inferred: false }
  return { name, refs: [`refs/remotes/origin/${name}`, trigger.baseCommit], inferred: false }
}

async function defaultBranchBase({ git }: Repository, fromEvent: string | undefined): Promise<WantedBase | undefined> {
  const { current: branch, originDefault } = await readBranches(git)
  const defaultBranch = fromEvent ?? originDefault
  if (branch === undefined || defaultBranch === undefined || branch === defaultBranch) return undefined
  const refs = [`refs/remotes/origin/${defaultBranch}`, `refs/heads/${defaultBranch}`]
  return { name: `origin/${defaultBranch}`, refs, inferred: true }
}

/** Throws `unknown-base` rather than fall back to another comparison. */
export async function resolveBase({ git, head }: Repository, { name, refs, inferred }: WantedBase): Promise<Base> {
  for (const ref of refs) {
    const commit = await resolveCommit(git, ref)
    if (commit === undefined) continue
    const forkPoint = head && (await mergeBase(git, commit, head))
    if (forkPoint) return { name, commit, forkPoint, inferred }
    const message = `The base ${code(name)} (${shortHash(commit)}) shares no history with HEAD.`
    throw new Failure(
      'unknown-base',
      message,
      'Set `base` to the ref that this work will merge into, or to `none` to measure HEAD.',
    )
  }
  throw new Failure(
    'unknown-base',
    `The base ${code(name)} is not a commit in this clone.`,
    'Fetch it (in a workflow, check out with `fetch-depth: 0`), correct `base`, or set `base: none` to measure HEAD.',
  )
}
