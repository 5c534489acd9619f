import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { batched } from '../support/batch'
import { Failure } from '../support/failure'
import { remember } from '../support/memoize'
import { code } from '../support/words'
import { BlobReader } from './blobs'
import { changesBetweenEach, type FileChange } from './changes'
import { Distances } from './distances'
import { Git, gitFailure } from './git'
import type { GitRunner } from './runner'
import { Touches } from './touches'

export interface Repository {
  root: string
  /** Where the user stands, from the root: empty, or a folder with its closing `/`. */
  prefix: string
  /** Absent until the first commit. */
  head?: string
  /** The commits at which a shallow clone is cut off. Empty in a complete one. */
  shallowCommits: ReadonlySet<string>
  /** Cloned with a filter, so that reading an old version may be a fetch. */
  isPartial: boolean
  /** False where the disk shows that there is no `origin/HEAD`, which saves asking git. */
  mayHaveOriginHead: boolean
  git: Git
  blobs: BlobReader
  distances: Distances
  touches: Touches
  /** What differs between two commits. */
  changes: (from: string, to: string) => Promise<FileChange[]>
}

export async function openRepository(runner: GitRunner, directory: string): Promise<Repository> {
  if (!isDirectory(directory)) {
    throw new Failure('no-repository', `${code(directory)} is not a folder.`, 'Name a folder inside a git checkout.')
  }
  const args = ['rev-parse', '--show-toplevel', '--show-prefix', '--git-common-dir', '--verify', '-q', 'HEAD']
  const { exitCode, stdout, stderr } = await new Git(runner, directory).attempt(args)
  const [root, prefix, commonDir, head] = stdout.toString().split('\n')
  // Exit code 1 with the paths printed means only that HEAD has no commit yet.
  if (exitCode > 1 || !root || prefix === undefined || !commonDir) throw whyNotOpened(directory, args, stderr)

  const git = new Git(runner, resolve(root))
  // A damaged branch must not pass for a new one, in which every file is pending.
  if (!head) await git.text(['symbolic-ref', 'HEAD'])
  const gitFolder = resolve(realpathSync.native(directory), commonDir)
  const packs = join(gitFolder, 'objects/pack')
  const changesOf = batched((pairs: { from: string; to: string }[]) => changesBetweenEach(git, pairs))
  const changes = new Map<string, Promise<FileChange[]>>()
  return {
    root: resolve(root),
    prefix,
    head: head === '' ? undefined : head,
    shallowCommits: readShallowCommits(join(gitFolder, 'shallow')),
    isPartial: isDirectory(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor')),
    // A symbolic ref is never packed, so it is a file unless the refs are in a reftable.
    mayHaveOriginHead: ['refs/remotes/origin/HEAD', 'reftable'].some((path) => existsSync(join(gitFolder, path))),
    git,
    blobs: new BlobReader(git),
    distances: new Distances(git),
    touches: new Touches(git),
    changes: (from, to) => remember(changes, `${from} ${to}`, () => changesOf({ from, to })),
  }
}

function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

function readShallowCommits(file: string): Set<string> {
  if (!statSync(file, { throwIfNoEntry: false })) return new Set()
  return new Set(readFileSync(file, 'utf8').split('\n').filter(Boolean))
}

function whyNotOpened(directory: string, args: string[], stderr: string): Failure {
  if (stderr.includes('dubious ownership')) {
    const checkout = /repository at '(.*)'/.exec(stderr)?.[1] ?? directory
    return new Failure(
      'git-failed',
      `git refuses to read ${code(checkout)}, because another user owns it.`,
      `If you trust it, run ${code(`git config --global --add safe.directory ${checkout}`)}.`,
    )
  }
  if (!/not a git repository|must be run in a work tree/.test(stderr)) return gitFailure(args, stderr)
  return new Failure(
    'no-repository',
    `${code(directory)} is not inside a git work tree, so there is no history to measure against.`,
    'Run statefresh in a git checkout. In a workflow, run `actions/checkout` first; in a container job, install git before it.',
  )
}
