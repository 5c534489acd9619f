import { pathsChangedBy } from '../git/changes'
import type { Git } from '../git/git'
import { toLanding, type Landing } from '../git/landings'
import { readLog } from '../git/log'

const COMMITS_READ = 300

/**
 * What belongs under Last Shipped, newest first: merged pull requests, or plain commits where there are none.
 * Commits that touched nothing but `bookkeeping` are left out, or each update would ship the one before it.
 */
export async function shippedWork(git: Git, tip: string, scope: string[], bookkeeping: string[]): Promise<Landing[]> {
  const log = await readLog(git, ['--first-parent', `--max-count=${COMMITS_READ}`, tip, '--', ...scope])
  const changed = await pathsChangedBy(
    git,
    log.map(({ id }) => id),
  )
  const isBookkeeping = (commit: string): boolean => {
    const paths = changed.get(commit) ?? []
    return paths.length > 0 && paths.every((path) => bookkeeping.includes(path))
  }
  const landings = log.filter(({ id }) => !isBookkeeping(id)).map(toLanding)
  const pullRequests = landings.filter(({ pullRequest }) => pullRequest !== undefined)
  return pullRequests.length > 0 ? pullRequests : landings
}
