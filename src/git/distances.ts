import type DataLoader from 'dataloader'
import { batched } from '../support/batch'
import { reachable, remember } from '../support/collections'
import { countCommits, EVERY_COMMIT, parentsIn, sinceAll, type Counting } from './commits'
import type { Git } from './git'

// Fewer are counted faster by git, one process each, than from a graph.
const FEWEST_FOR_A_GRAPH = 5

/** Counts `floor..tip`, where the floor is an ancestor of the tip. In a monorepo, hundreds of files ask at once. */
export class Distances {
  private readonly byTip = new Map<string, DataLoader<string, number, unknown>>()

  constructor(private readonly git: Git) {}

  count(floor: string, tip: string, counting: Counting): Promise<number> {
    if (floor === tip) return Promise.resolve(0)
    if (counting.firstParent || counting.scope.length > 0) return countCommits(this.git, floor, tip, counting)
    return remember(this.byTip, tip, () => batched((floors) => this.countAll(floors, tip))).load(floor)
  }

  private async countAll(floors: readonly string[], tip: string): Promise<number[]> {
    if (floors.length < FEWEST_FOR_A_GRAPH) {
      return Promise.all(floors.map((floor) => countCommits(this.git, floor, tip, EVERY_COMMIT)))
    }
    const parents = await parentsIn(this.git, await sinceAll(this.git, floors, tip))
    return floors.map((floor) => parents.size - [...reachable(parents, [floor])].filter((id) => parents.has(id)).length)
  }
}
