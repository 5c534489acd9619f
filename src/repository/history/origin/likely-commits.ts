// The few commits at which a claim may have held, although it did not in the commit that wrote it.
import { DAY_MS } from '../../../support/calendar'
import type { Commit } from '../../git/commits'
import type { RepositoryHistory } from '../repository-history'

interface Bounds {
  tip: string
  fork?: string
}

// A line that is written before its code does not wait long for it.
const MOST_TRIES = 12
const TRIED_AFTER = [1, 3, 6, MOST_TRIES]
// A rebase erases where its branch started, which may be some days before the line was written.
const DAYS_BEFORE_REBASED = [0, 1, 3, 7]

/** Newest first, later commits that have the line. `places` are the files whose edits could have made it true. */
export async function commitsSinceWriting(
  { repository, edits }: RepositoryHistory,
  written: string,
  { tip, fork = tip, places }: Bounds & { places?: string[] },
): Promise<string[]> {
  if (written === tip) return []
  const [range, edited] = await Promise.all([
    repository.graph.since(written, tip),
    places && edits.to(places, written, tip),
  ])
  const descendants = new Set(range.descendants(written, tip))
  const withLine = [...descendants].slice(1)
  // A branch that lacks the line counts only from the merge that joins the two.
  const joined = (commit: string): string | undefined => {
    if (descendants.has(commit)) return commit
    for (const later of range.descendants(commit, tip)) if (later !== written && descendants.has(later)) return later
    return undefined
  }
  const tried =
    edited?.slice(0, MOST_TRIES).map(({ commit }) => joined(commit)) ??
    TRIED_AFTER.map((steps) => withLine[steps - 1]).reverse()
  return [...tried, descendants.has(fork) ? fork : undefined, tip].filter((commit) => commit !== undefined)
}

/**
 * What the line's author had before them: the commit's parent, the fork point, and the main line at the time of writing.
 * A squash or a rebase moves the line behind the removal of what it names, but leaves these as they were.
 */
export async function commitsAroundWriting(
  history: RepositoryHistory,
  { id, parents, authoredAt, committedAt }: Commit,
  { tip, fork }: Bounds,
): Promise<string[]> {
  const range = await history.repository.graph.since(id, tip)
  const withLine = new Set(range.descendants(id, tip))
  let landing = tip
  for (let next: string | undefined = tip; next && withLine.has(next); next = range.parents.get(next)?.[0]) {
    landing = next
  }

  const commits = [parents[0], fork !== undefined && !withLine.has(fork) ? fork : undefined]
  if (landing !== id || authoredAt !== committedAt) {
    const daysBefore = Date.parse(committedAt) > Date.parse(authoredAt) ? DAYS_BEFORE_REBASED : [0]
    const moments = daysBefore.map((days) => Date.parse(authoredAt) - days * DAY_MS)
    const line = await history.firstParents.load({ tip, since: Math.min(...moments) })
    for (const moment of moments) {
      const tooLate = line.findLast((each) => withLine.has(each.id) || Date.parse(each.committedAt) > moment)
      commits.push(tooLate?.parents[0] ?? tooLate?.id)
    }
  }
  return commits.filter((commit) => commit !== undefined)
}
