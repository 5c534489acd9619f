// The job that can write. It runs no agent, and keeps one pull request with whatever is still right of the changes.
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parseChangesFile, type ChangeSet } from '../../fix/changes/change-set'
import { describeRebuilt } from '../../fix/changes/describe'
import { proposedRepairs } from '../../fix/changes/proposed-edits'
import { editedFiles, rebuild, refuseForeignEdits } from '../../fix/changes/rebuild'
import { pullRequestTitle, renderPullRequest } from '../../render/pull-request'
import { literal } from '../../repository/git/git'
import { STORE_PATH } from '../../settings/config'
import { Failure } from '../../support/failure'
import { namedFileText } from '../../support/named-file'
import { code } from '../../support/words'
import { BODY_BYTES } from '../github-client'
import { repositoryUrl } from '../inputs'
import { readBranch, sourcesOf, withCheckout, type BranchState, type Workplace } from './branch'
import { commitMessage } from './commit'
import type { PullRequestJob } from './inputs'
import { failedCommand, type LoggedGit } from './logged-git'
import type { AutoFixOutcome } from './outcome'
import { askingFor, BRANCH, keepPull, listPulls, settledMarker, withdrawPull } from './pulls'

const MOST_ATTEMPTS = 3
const PERMISSION = 'pull-requests: write'

export async function runPullRequestJob(place: Workplace, { changesFile }: PullRequestJob): Promise<AutoFixOutcome> {
  const text = changesFile && namedFileText(changesFile)
  const name = basename(changesFile ?? '')
  const handed = text === undefined ? undefined : { name, changes: parseChangesFile(name, text) }
  const help = "Check that the agent's job ran, and that its artifact is downloaded to that path."
  const missing = new Failure(
    'no-such-file',
    `${code(name)} does not exist, so this run has nothing new from an agent.`,
    help,
  )
  const problems = changesFile !== undefined && !handed ? [missing] : []

  // Where the lease is lost, the next attempt builds on what the other run has pushed.
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const pulls = await askingFor(PERMISSION, 'The pull requests could not be read', listPulls(place.github, 'all'))
    const state = await readBranch(place, pulls)
    if (state.hold !== undefined) return { message: state.hold, isNotice: true, pullRequestUrl: state.open?.html_url }
    const outcome = await update(place, state, handed)
    if (outcome) return { ...outcome, problems }
  }
  throw new Failure('git-failed', `${code(BRANCH)} kept changing during the run.`, 'Run the workflow again.')
}

/** Undefined where the branch has moved since it was read. */
function update(
  place: Workplace,
  state: BranchState,
  handed?: { name: string; changes: ChangeSet },
): Promise<AutoFixOutcome | undefined> {
  return withCheckout(place, state.base, async (session, root) => {
    const git = place.git.at(root)
    if (handed) refuseForeignEdits(session, handed.changes, handed.name)
    const sources = await sourcesOf(session, state, handed?.changes)
    const rebuilt = await rebuild(session, sources)
    const tree = await stage(git, editedFiles(rebuilt), existsSync(join(root, STORE_PATH)))
    const hasNews = rebuilt.repairs.length + rebuilt.corrections.length + rebuilt.newlyAnswered > 0
    const isSame = (await git.attempt(['diff', '--cached', '--quiet'])).exitCode === 0
    if (!hasNews || isSame) return withdraw(place, state)

    const usage = sources.pending.find((set) => set.usage)?.usage
    const content = { ...(await describeRebuilt(session.invocation, rebuilt)), base: state.base, usage }
    const title = pullRequestTitle(content)
    if (state.pending?.tree !== tree || state.pending.base !== state.base) {
      const certain = (await Promise.all(rebuilt.repairs.map(proposedRepairs))).flat()
      const edits = [...certain, ...rebuilt.corrections.map(({ proposed }) => proposed)]
      await git.text(
        ['commit', '--quiet', '--cleanup=verbatim', '--file=-'],
        commitMessage(title, tree, { edits, usage }),
      )
      if (!(await push(git, state, 'HEAD'))) return undefined
    }

    const marker = settledMarker(content.settled)
    const body = `${marker}\n\n${renderPullRequest(content, repositoryUrl(), BODY_BYTES - marker.length)}`
    const keeping = keepPull(place.github, state.open, place.defaultBranch, { title, body })
    const url = await askingFor(
      PERMISSION,
      `The pull request could not be ${state.open ? 'updated' : 'opened'}`,
      keeping,
    )
    return { message: `${title}: ${url}`, pullRequestUrl: url }
  })
}

/** Returns the tree. Only what was written is added, since a file with stray line ends can look changed in any checkout. */
async function stage(git: LoggedGit, edited: string[], hasRecord: boolean): Promise<string> {
  const pathspecs = [...edited, ...(hasRecord ? [STORE_PATH] : [])].map((path) => `${literal(path)}\0`).join('')
  if (pathspecs !== '') await git.text(['add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul'], pathspecs)
  return git.text(['write-tree'])
}

async function withdraw({ git, github }: Workplace, state: BranchState): Promise<AutoFixOutcome | undefined> {
  if (!state.open) return { message: 'There is nothing to propose.' }
  // Marked first: GitHub closes a pull request whose branch is deleted, and that would count as declining it.
  await askingFor(PERMISSION, 'The pull request could not be closed', withdrawPull(github, state.open))
  await push(git, state, '')
  return { message: `Nothing is left to propose, so ${state.open.html_url} was closed.` }
}

/** False where the branch is no longer as it was read. An empty `source` deletes it. */
async function push(git: LoggedGit, { remote, tip = '' }: BranchState, source: string): Promise<boolean> {
  const ref = `refs/heads/${BRANCH}`
  const args = ['push', `--force-with-lease=${ref}:${tip}`, '--', remote, `${source}:${ref}`]
  const { exitCode, stderr } = await git.attempt(args)
  if (exitCode === 0) return true
  if (/stale info|but expected|reference already exists|incorrect old value/.test(stderr)) return false
  throw failedCommand(args, stderr)
}
