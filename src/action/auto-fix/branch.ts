// What earlier runs and people have left on the remote, and a clean checkout on which to build from it.
import { join } from 'node:path'
import { openAuditSession, type AuditSession } from '../../audit/session'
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
  /** Those of the pull requests that were closed unmerged, or in which a person may have undone an edit. */
  declined: OwnCommit[]
  /** That of the last pull request, if it was closed unmerged. */
  unwanted?: OwnCommit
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
  await fetchCommits(place, remote, [base, tip ?? base, ...decided.map(({ head }) => head.sha)])

  const repository = await openRepository(invocation, invocation.directory)
  const open = pulls.find(isOpen)
  const isSettled = !open && closed.some(({ head }) => head.sha === tip)
  const own = tip === undefined || isSettled ? undefined : await ownCommitUnder(repository.git, tip)
  const declined = await Promise.all(
    decided.map(async ({ head, merged_at: merged }) => {
      const commit = await ownCommitUnder(repository.git, head.sha)
      return merged && commit?.id === head.sha ? undefined : commit
    }),
  )
  const isForeign = tip !== undefined && !isSettled && own?.id !== tip
  return {
    ...{ remote, base, tip, open, pending: own },
    declined: declined.filter((commit) => commit !== undefined),
    unwanted: decided[0]?.merged_at ? undefined : declined[0],
    hold: isForeign ? whyHeld(open) : undefined,
  }
}

function whyHeld(open: Pull | undefined): string {
  const until = open ? `${open.html_url} is merged or closed` : 'it is deleted, or its pull request is merged or closed'
  return `Someone else has committed to ${code(BRANCH)}, so it is left alone until ${until}.`
}

/** By id, which moves no ref. A commit that the server no longer has is done without. */
async function fetchCommits(place: Workplace, remote: string, commits: string[]): Promise<void> {
  const known = await Promise.all(commits.map((commit) => resolveCommit(place.project.repository.git, commit)))
  const missing = [...new Set(commits.filter((_, index) => known[index] === undefined))]
  if (missing.length === 0) return
  const args = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--stdin', '--', remote]
  const { exitCode, stderr } = await place.git.attempt(args, `${missing.join('\n')}\n`)
  if (exitCode === 0) return
  const rest = missing.filter((commit) => !stderr.includes(`not our ref ${commit}`))
  if (rest.length === missing.length) throw failedCommand(args, stderr)
  await fetchCommits(place, remote, rest)
}

/** Gives `work` a temporary checkout of the commit, opened with the step's settings. */
export function withCheckout<Result>(
  { invocation, project, git }: Workplace,
  commit: string,
  work: (session: AuditSession, root: string) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(async (folder) => {
    const root = join(folder, 'checkout')
    const { prefix } = project.repository
    const path = project.settings.given.path?.map((each) => typedFrom(prefix, each))
    const given = { ...invocation.given, base: 'none', ...(path && { path }) }
    await git.text(['worktree', 'add', '--quiet', '--detach', root, commit])
    try {
      const session = await openAuditSession({
        ...invocation,
        directory: join(root, prefix),
        given,
        isUnattended: true,
      })
      return await work(session, root)
    } finally {
      await git.attempt(['worktree', 'remove', '--force', root])
    }
  })
}

/** `handed` is the content of `changes-file`. */
export async function sourcesOf(session: AuditSession, state: BranchState, handed?: ChangeSet): Promise<Sources> {
  const { history } = session.audit
  const onBranch = state.pending && (await changeSetOf(history, state.pending))
  return {
    pending: [handed, onBranch].filter((set) => set !== undefined),
    declined: state.declined.flatMap(({ edits }) => edits),
    unwanted: state.unwanted && (await changeSetOf(history, state.unwanted)),
  }
}
