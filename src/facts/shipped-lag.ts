import type { Mention } from '../claims/mentions'
import type { Git } from '../git/git'
import { toLanding, type Landing } from '../git/landings'
import { readLog } from '../git/log'
import { remember } from '../support/memoize'
import type { ShippedLag } from './claims'

// How many times `max-commits` of the main line is read, so that the cost does not grow with the history.
const LAG_WINDOW = 10

// The files of a monorepo mostly ask for the same log.
const mergesRead = new WeakMap<Git, Map<string, Promise<Landing[]>>>()

/** How many pull requests the main line has merged after the newest that Last Shipped cites. */
export async function shippedLag(
  git: Git,
  tip: string,
  cited: Mention[],
  limit: number,
  scope: string[],
): Promise<ShippedLag | undefined> {
  const highest = cited.toSorted((left, right) => right.number - left.number)[0]
  if (!highest) return undefined
  const most = Math.min(1e6, Math.max(1000, limit * LAG_WINDOW))
  const merges = await mergesIn(git, ['--first-parent', `--max-count=${most}`, tip, '--', ...scope])
  const position = merges.findIndex(({ pullRequest }) => cited.some(({ number }) => number === pullRequest))
  const found = cited.find(({ number }) => number === merges[position]?.pullRequest)
  // A higher number that git does not show yet, such as the pull request at hand, is newer than anything.
  const isExact =
    found !== undefined && (found === highest || merges.some(({ pullRequest }) => pullRequest === highest.number))
  const later = isExact
    ? merges.slice(0, position)
    : merges.filter(({ pullRequest = 0 }) => pullRequest > highest.number)
  const { line, number } = isExact ? found : highest
  return later[0] && { line, cited: number, merges: later.length, isExact, newest: later[0] }
}

function mergesIn(git: Git, selection: string[]): Promise<Landing[]> {
  const bySelection = remember(mergesRead, git, () => new Map<string, Promise<Landing[]>>())
  return remember(bySelection, selection.join('\0'), async () =>
    (await readLog(git, selection)).map(toLanding).filter(({ pullRequest }) => pullRequest !== undefined),
  )
}
