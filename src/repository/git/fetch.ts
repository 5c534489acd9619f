import { gitFailure, type Git } from './git'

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

/** Fetching by commit id moves no ref, and fetching without a filter leaves the config alone. */
export async function fetchHistory(git: Git, { remote, commits, by, timeoutMs }: Deepening): Promise<void> {
  const depth = by === undefined ? '--unshallow' : `--deepen=${by}`
  const keepRefs = ['--no-tags', '--no-prune', '--no-write-fetch-head', '--refmap=']
  const args = [
    'fetch',
    '--quiet',
    '--no-recurse-submodules',
    '--no-auto-gc',
    ...keepRefs,
    depth,
    '--stdin',
    '--',
    remote,
  ]
  const { exitCode, stderr } = await git.attempt(args, { input: `${commits.join('\n')}\n`, timeoutMs })
  if (exitCode !== 0) throw gitFailure(args, stderr)
}
