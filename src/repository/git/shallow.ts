import { listCommits } from './commits'
import { CommitRange } from './graph'
import { recordedParents, resolveCommit } from './refs'
import type { Repository } from './repository'

/** The commits among `revisions` at which a shallow clone is cut off. They seem to have no parent, but their object names one. */
export async function cutsAmong({ git, isShallow }: Repository, revisions: string[]): Promise<string[]> {
  if (!isShallow) return []
  const roots = await listCommits(git, ['--max-parents=0', '--ignore-missing', ...revisions, '--'])
  const parents = await Promise.all(roots.map(({ id }) => recordedParents(git, id)))
  return roots.filter((_, index) => parents[index]?.length).map(({ id }) => id)
}

/**
 * Whether `floor..tip` holds the same commits here as in a complete clone, and `floor` has its real parents.
 *
 * It is not enough that no cut lies in the range. A commit in the range could be an ancestor of the floor
 * through history that was cut off, and that is ruled out only if it descends from every cut below the floor.
 */
export async function isRangeProven(repository: Repository, floorName: string, tipName: string): Promise<boolean> {
  const { git, isShallow } = repository
  if (!isShallow) return true
  const [floor, tip] = await Promise.all([resolveCommit(git, floorName), resolveCommit(git, tipName)])
  if (floor === undefined || tip === undefined) return false
  const graph = await CommitRange.read(git, [floor, tip])
  const allCuts = await cutsAmong(repository, [floor, tip])

  const below = graph.ancestry(floor)
  const range = new Set(graph.between(floor, tip))
  if (allCuts.some((id) => id === floor || range.has(id))) return false

  const cuts = allCuts.filter((id) => below.has(id))
  const lowest = [...range].filter(
    (id) => !graph.parents.get(id)?.some((parent) => parent === floor || range.has(parent)),
  )
  return lowest.every((id) => cuts.every((cut) => graph.ancestry(id).has(cut)))
}
