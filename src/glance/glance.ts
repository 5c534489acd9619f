import { realpathSync } from 'node:fs'
import { frontMatterValue, readFrontMatter, STAMP_KEY } from '../document/front-matter'
import type { WorkTree } from '../facts/work-tree'
import { commitsTouching, countCommits, EVERY_COMMIT } from '../git/commits'
import { Git } from '../git/git'
import { openRepository } from '../git/repository'
import type { GitRunner } from '../git/runner'
import { isRangeProven } from '../git/shallow'
import { readStamp } from '../git/stamp'
import { subRepositories } from '../gsd/layout'
import type { Distance, Glance, Silence, StampGap } from '../report/glance'
import { Failure, messageOf } from '../support/failure'
import { toRepositoryPath } from '../support/paths'
import { nonEmpty } from '../support/text'
import { locateStateFile, projectRoot } from './locate'

const TIME_LIMIT_MS = 1500
const GAPS = { malformed: 'malformed-stamp', unknown: 'unknown-stamp', diverged: 'diverged-stamp' } as const

/** How far behind the state file is, or why that cannot be said. It never throws, and never guesses. */
export async function glance(runner: GitRunner, directory: string, stampOnly: boolean): Promise<Glance> {
  const deadline = Date.now() + TIME_LIMIT_MS
  const hurried: GitRunner = async (call) => {
    const result = await runner({ ...call, timeoutMs: Math.max(1, deadline - Date.now()) })
    return result === 'timeout'
      ? { exitCode: 128, stdout: Buffer.alloc(0), stderr: `no answer within ${TIME_LIMIT_MS / 1000} s` }
      : result
  }
  let known: Omit<Glance, 'distance'> = {}
  try {
    const standingIn = realpathSync.native(directory)
    const tree = projectRoot(standingIn)
    const git = new Git(hurried, tree.root)
    const path = await locateStateFile(tree, git, toRepositoryPath(tree.root, standingIn))
    const file = path === undefined ? undefined : await tree.read(path)
    if (!file) return { distance: { silent: 'no-file' } }

    const frontMatter = readFrontMatter(file.text)
    const value = (key: string): string | undefined =>
      nonEmpty(frontMatterValue(frontMatter, key)?.replace(/^(?:null|~)$/, ''))
    known = { path, milestone: value('milestone'), milestoneName: value('milestone_name'), status: value('status') }
    const unfit = await whyHistoryIsUnfit(tree, file.realPath)
    return {
      ...known,
      distance: unfit ?? (await distanceOf({ tree, git, runner: hurried }, file.realPath, value(STAMP_KEY), stampOnly)),
    }
  } catch (error) {
    const isGit = error instanceof Failure && (error.code === 'git-failed' || error.code === 'no-repository')
    return { ...known, distance: { silent: isGit ? 'git-failed' : 'unreadable-file', detail: messageOf(error) } }
  }
}

async function whyHistoryIsUnfit(tree: WorkTree, path: string): Promise<Silence | undefined> {
  if (!tree.isOnDisk('.git')) return { silent: 'not-own-git' }
  return (await subRepositories(tree, path)).length > 0 ? { silent: 'sub-repos' } : undefined
}

interface Checkout {
  tree: WorkTree
  git: Git
  runner: GitRunner
}

async function distanceOf(
  checkout: Checkout,
  path: string,
  stamp: string | undefined,
  stampOnly: boolean,
): Promise<Distance | Silence> {
  const { git } = checkout
  let fallback: StampGap = 'no-stamp'
  if (stamp !== undefined) {
    const reading = await readStamp(git, stamp, 'HEAD')
    if (reading.kind === 'rewound') return { silent: 'rewound' }
    if (reading.kind === 'behind') {
      return (await isProven(checkout, stamp)) ? { commits: reading.commits } : { silent: 'shallow' }
    }
    fallback = GAPS[reading.kind]
  }
  if (stampOnly) return { silent: fallback }

  const [last] = await commitsTouching(git, { revisions: ['HEAD'], path, firstParent: false, most: 1 })
  if (!last) return { silent: 'uncommitted' }
  return (await isProven(checkout, last.id))
    ? { commits: await countCommits(git, last.id, 'HEAD', EVERY_COMMIT), fallback }
    : { silent: 'shallow' }
}

/** An ordinary, complete clone shows that on disk, which saves a git process. */
async function isProven({ tree, runner }: Checkout, floor: string): Promise<boolean> {
  if (tree.isFolder('.git') && !tree.isOnDisk('.git/shallow')) return true
  return isRangeProven(await openRepository(runner, tree.root), floor, 'HEAD')
}
