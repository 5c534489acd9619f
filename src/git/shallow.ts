import { reachable } from '../support/graph'
import { parentsIn } from './commits'
import { resolveCommit } from './refs'
import type { Repository } from './repository'

/**
 * Whether `floor..tip` holds the same commits here as in a complete clone, and `floor` has its real parents.
 *
 * It is not enough that the range has no boundary in it. A commit in the range could be an ancestor of the floor
 * through history that was cut off, and that is ruled out only if it descends from every cut below the floor.
 */
export async function isRangeProven(
  { git, shallowCommits }: Repository,
  floorName: string,
  tipName: string,
): Promise<boolean> {
  if (shallowCommits.size === 0) return true
  const [floor, tip] = await Promise.all([resolveCommit(git, floorName), resolveCommit(git, tipName)])
  if (floor === undefined || tip === undefined) return false
  const parents = await parentsIn(git, [floor, tip])
  const ancestry = (start: string): Set<string> => reachable(parents, [start])

  const below = ancestry(floor)
  const range = new Set([...ancestry(tip)].filter((id) => !below.has(id)))
  if ([floor, ...range].some((id) => shallowCommits.has(id))) return false
  const cuts = [...below].filter((id) => shallowCommits.has(id))
  const lowest = [...range].filter((id) => !parents.get(id)?.some((parent) => parent === floor || range.has(parent)))
  return lowest.map(ancestry).every((ancestors) => cuts.every((cut) => ancestors.has(cut)))
}
