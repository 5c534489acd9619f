// What earlier runs and people have left on the remote, and a clean checkout on which to build from it.
import { join } from 'node:path'
import { openAuditSession } from '../../audit/session'
import type { ChangeSet } from '../../fix/changes/change-set'
import type { Sources } from '../../fix/changes/rebuild'
import { mainRemote } from '../../repository/git/fetch'
import { resolveCommit } from '../../repository/git/refs'
import { openRepository } from '../../repository/git/repository'
import type { Invocation, Project } from '../../repository/project/project'
import { Failure } from '../../support/failure'
import { typedFrom } from '../../support/paths'
import { code } from '../../support/words'
import { withScratchFolder } from '../../write/scratch'
import type { GitHub } from '../github-client'
import { changeSetOf, ownCommitUnder, type OwnCommit } from './commit'
import { failedCommand, type LoggedGit } from './logged-git'
import { BRANCH, isOpen, isWithdrawn, type Pull } from './pulls'

/** What both jobs work with. */
export interface Workplace {
  invocation: Invocation
  /** The workflow's own checkout, which is left as it is. */
  project: Project
  defaultBranch: string
  git: LoggedGit
  github: GitHub
}

export interface BranchState {
  remote: string
  /** The default branch's tip, which may be later than the workflow's checkout. */
  base: string
  tip?: string
  open?: Pull
  /** The tip, where it is statefresh's own and no pull request has settled it. */
  pending?: OwnCommit
  /** Those of the pull requests that were closed unmerged, the latest first. */
  declined: OwnCommit[]
  isLastDeclined: boolean
  /** Why the branch must be left alone. */
  hold?: string
}

export async function readBranch(place: Workplace, pulls: Pull[]): Promise<BranchState> {
  const { invocation, project, defaultBranch, git } = place
  const remote = (await mainRemote(project.repository.git)) ?? 'origin'
  const refs = [defaultBranch, BRANCH].map((name) => `refs/heads/${name}`)
  const lines = (await git.text(['ls-remote', '--', remote, ...refs])).split('\n')
  const [base, tip] = refs.map((ref) => lines.find((line) => line.endsWith(`\t${ref}`))?.split('\t')[0])
  if (base === undefined) {
    const message = `The remote ${code(remote)} has no branch ${code(defaultBranch)}.`
    throw new Failure('git-failed', message, 'Check out the repository that the workflow belongs to.')
  }

  const closed = pulls.filter((pull) => !isOpen(pull))
  const decided = closed.filter((pull) => !isWithdrawn(pull))
  const heads = decided.flatMap(({ merged_at: merged, head }) => (merged ? [] : head.sha))
  for (const commit of new Set([base, tip ?? base, ...heads])) await fetchCommit(place, remote, commit)

  const repository = await openRepository(invocation, invocation.directory)
  const open = pulls.find(isOpen)
  const isSettled = !open && closed.some(({ head }) => head.sha === tip)
  const own = tip === undefined || isSettled ? undefined : await ownCommitUnder(repository.git, tip)
  const declined = await Promise.all(heads.map((head) => ownCommitUnder(repository.git, head)))
  const isForeign = tip !== undefined && !isSettled && own?.id !== tip
  return {
    ...{ remote, base, tip, open, pending: own },
    declined: declined.filter((commit) => commit !== undefined),
    isLastDeclined: !decided[0]?.merged_at,
    hold: isForeign ? whyHeld(open) : undefined,
  }
}

function whyHeld(open: Pull | undefined): string {
  const until = open ? `${open.html_url} is merged or closed` : 'it is deleted, or its pull request is merged or closed'
  return `Someone else has committed to ${code(BRANCH)}, so it is left alone until ${until}.`
}

/** By id, which moves no ref. A commit that the server no longer has is done without. */
async function fetchCommit({ project, git }: Workplace, remote: string, commit: string): Promise<void> {
  if (await resolveCommit(project.repository.git, commit)) return
  const args = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--', remote, commit]
  const { exitCode, stderr } = await git.attempt(args)
  if (exitCode !== 0 && !stderr.includes('not our ref')) throw failedCommand(args, stderr)
}

/** Gives `work` a temporary checkout of the commit, and the step's settings for it. */
export function withCheckout<Result>(
  { invocation, project, git }: Workplace,
  commit: string,
  work: (invocation: Invocation, root: string) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(async (folder) => {
    const root = join(folder, 'checkout')
    const { prefix } = project.repository
    const path = project.settings.given.path?.map((each) => typedFrom(prefix, each))
    const given = { ...invocation.given, base: 'none', ...(path && { path }) }
    await git.text(['worktree', 'add', '--quiet', '--detach', root, commit])
    try {
      return await work({ ...invocation, directory: join(root, prefix), given, isUnattended: true }, root)
    } finally {
      await git.attempt(['worktree', 'remove', '--force', root])
    }
  })
}

/** `handed` is the content of `changes-file`. */
export async function sourcesOf(invocation: Invocation, state: BranchState, handed?: ChangeSet): Promise<Sources> {
  const { history } = (await openAuditSession(invocation, [])).audit
  const [last] = state.isLastDeclined ? state.declined : []
  const onBranch = state.pending && (await changeSetOf(history, state.pending))
  return {
    pending: [handed, onBranch].filter((set) => set !== undefined),
    declined: state.declined.flatMap(({ edits }) => edits),
    unwanted: last && (await changeSetOf(history, last)),
  }
}
