import { existsSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { NO_CACHE, type Cache } from '../../support/cache'
import { Failure } from '../../support/failure'
import { nearestCheckout } from '../../support/paths'
import { nonEmpty } from '../../support/text'
import { code, shellWord } from '../../support/words'
import { openCache } from '../cache/cache'
import { BlobReader } from './blobs'
import { DiffTree } from './diff-tree'
import { Git, gitFailure, type GitAccess, type GitResult } from './git'
import { CommitGraph } from './graph'
import { Touches } from './touches'

/** A git checkout, with the readers that one run shares. */
export interface Repository {
  root: string
  /** The user's working directory, as a path from the root: empty, or ending in `/`. */
  prefix: string
  /** Absent until the first commit. */
  head?: string
  isShallow: boolean
  git: Git
  blobs: BlobReader
  diffs: DiffTree
  graph: CommitGraph
  touches: Touches
  cache: Cache
  /** For answers that follow from commit ids alone. In a shallow clone none does, since it may be deepened. */
  historyCache: Cache
}

export async function openRepository(access: GitAccess, directory: string): Promise<Repository> {
  if (!existsSync(directory) || !statSync(directory).isDirectory()) {
    throw new Failure('no-repository', `${code(directory)} is not a folder.`, 'Name a folder inside a git checkout.')
  }
  const args = ['rev-parse', '--show-toplevel', '--show-prefix', '--is-shallow-repository', '--verify', '-q', 'HEAD']
  const checkout = access.trustsCheckout ? (nearestCheckout(directory) ?? directory) : undefined
  const ask = (options: string[]): Promise<GitResult> => new Git(access, directory, options).attempt(args)
  let trust = checkout === undefined ? [] : ['-c', `safe.directory=${checkout.replaceAll('\\', '/')}`]
  let answer = await ask(trust)
  if (checkout !== undefined && answer.stderr.includes('--add safe.directory')) {
    // Git ignores that option before 2.38, but asks who owns a repository only when it has to search for one.
    trust = [`--git-dir=${join(checkout, '.git')}`, `--work-tree=${checkout}`]
    answer = await ask(trust)
  }
  const { exitCode, stdout, stderr } = answer
  const [root, prefix, shallow, head] = stdout.toString().split('\n')
  // Exit code 1 with the paths printed means only that HEAD has no commit yet.
  if (exitCode > 1 || !root || prefix === undefined || !shallow) throw whyNotOpened(directory, args, stderr)
  const git = new Git(access, resolve(root), trust)
  // This throws for a damaged branch, which must not pass for a new one with nothing committed yet.
  if (!head) await git.text(['symbolic-ref', 'HEAD'])
  const cache = openCache(resolve(root), access.env)
  const historyCache = shallow === 'true' ? NO_CACHE : cache
  return {
    root: resolve(root),
    prefix,
    head: nonEmpty(head),
    isShallow: shallow === 'true',
    git,
    blobs: new BlobReader(git),
    diffs: new DiffTree(git),
    graph: new CommitGraph(git, historyCache),
    touches: new Touches(git, historyCache),
    cache,
    historyCache,
  }
}

function whyNotOpened(directory: string, args: string[], stderr: string): Failure {
  if (stderr.includes('dubious ownership')) {
    const checkout = /repository at '(.*)'/.exec(stderr)?.[1] ?? directory
    return new Failure(
      'git-failed',
      `git refuses to read ${code(checkout)}, because another user owns it.`,
      `If you trust it, run ${code(`git config --global --add safe.directory ${shellWord(checkout)}`)}.`,
    )
  }
  if (!/not a git repository|must be run in a work tree/.test(stderr)) return gitFailure(args, stderr)
  return new Failure(
    'no-repository',
    `${code(directory)} is not inside a git work tree, so there is no history to measure against.`,
    'Run statefresh in a git checkout. In a workflow, run `actions/checkout` first; in a container job, install git before it.',
  )
}
