import { gitFailure, type Git } from './git'
import { promisorRemotes } from './refs'

// With these options, a fetch moves no ref.
const FETCH_BY_ID = [
  ...['fetch', '--quiet', '--no-recurse-submodules', '--no-auto-gc', '--stdin'],
  ...['--no-tags', '--no-prune', '--no-write-fetch-head', '--refmap='],
]

/** `origin`, or else the only remote. */
export async function mainRemote(git: Git): Promise<string | undefined> {
  const remotes = (await git.text(['remote'])).split('\n').filter(Boolean)
  return remotes.includes('origin') ? 'origin' : remotes.length === 1 ? remotes[0] : undefined
}

/** The commit that a branch or tag points at on the remote. */
export async function remoteCommit(
  git: Git,
  remote: string,
  name: string,
  timeoutMs: number,
): Promise<string | undefined> {
  const refs = [`refs/heads/${name}`, `refs/tags/${name}^{}`, `refs/tags/${name}`]
  const lines = (await git.text(['ls-remote', '--', remote, ...refs], { timeoutMs })).split('\n')
  return refs.map((ref) => lines.find((line) => line.endsWith(`\t${ref}`))?.split('\t')[0]).find(Boolean)
}

export interface Deepening {
  remote: string
  commits: string[]
  /** How many commits to add below the shallow boundary. Without it, all of them. */
  by?: number
  timeoutMs: number
}

/** Fetching without a filter leaves the config alone. */
export async function fetchHistory(git: Git, { remote, commits, by, timeoutMs }: Deepening): Promise<void> {
  const depth = by === undefined ? '--unshallow' : `--deepen=${by}`
  const args = [...FETCH_BY_ID, depth, '--', remote]
  const { exitCode, stderr } = await git.attempt(args, { input: `${commits.join('\n')}\n`, timeoutMs })
  if (exitCode !== 0) throw gitFailure(args, stderr)
}

/** Fetches what a partial clone lacks, as git itself does. False if no remote gives them. */
export async function fetchBlobs(git: Git, ids: string[]): Promise<boolean> {
  for (const remote of await promisorRemotes(git)) {
    const args = ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH_BY_ID, '--filter=blob:none', '--', remote]
    if ((await git.attempt(args, { input: `${ids.join('\n')}\n` })).exitCode === 0) return true
  }
  return false
}
