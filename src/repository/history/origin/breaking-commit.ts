import type { Snapshot } from '../../snapshot/snapshot'
import { remember } from '../../../support/collections'
import type { Move } from '../edits'
import type { RepositoryHistory } from '../repository-history'

// When something stopped being true. It knows nothing of what that is, but how to look at it in a snapshot.

/** What a look at one snapshot shows. */
export interface Lookup {
  holds: boolean
  /** The files or folders in which a change could turn the answer, the likeliest first. */
  places?: string[]
}

/** How something that held came not to. */
export interface Break<Seen extends Lookup = Lookup> {
  /** A commit at which it held, and what was seen there. */
  heldAt: string
  first: Seen
  /** What was seen just before it broke. */
  last: Seen
  /** Absent while the change is uncommitted. */
  commit?: string
  /** The first of its places, just before, just after, and as it is now. */
  texts: { before?: string; after?: string; now?: string }
  /** Set where that place is gone altogether. */
  move?: Move
}

export interface Search<Seen extends Lookup> {
  /** The span of history in which to look, and the snapshot at its end. */
  floor: string
  tip: string
  present: Snapshot
  now: Seen
  /** Other commits at which it may well have held. */
  likely: string[]
  look: (snapshot: Snapshot) => Promise<Seen | undefined>
}

// A line that is written before its code does not wait long for it.
const MOST_TRIES = 12
const TRIED_AFTER = [1, 3, 6, MOST_TRIES]

export class BreakingCommitSearch<Seen extends Lookup> {
  private readonly lookups = new Map<string, Promise<Seen | undefined>>()

  constructor(
    private readonly history: RepositoryHistory,
    private readonly search: Search<Seen>,
  ) {}

  /** Undefined where it never held. */
  async find(): Promise<Break<Seen> | undefined> {
    const { tip, present } = this.search
    const { snapshots, edits } = this.history
    const heldAt = await this.whenItHeld()
    const first = heldAt === undefined ? undefined : await this.lookAt(heldAt)
    if (heldAt === undefined || !first) return undefined

    const { before, commit } = (await this.lookAt(tip))?.holds ? { before: tip } : await this.lastTurn(heldAt)
    const last = (await this.lookAt(before)) ?? first
    const [place = ''] = last.places ?? []
    const [earlier, later] = [await snapshots.at(before), commit === undefined ? present : await snapshots.at(commit)]
    const move = commit !== undefined && !later.has(place) ? await edits.follow(place, commit, tip, present) : undefined
    const [beforeText, after] = later.has(place) ? await Promise.all([earlier.read(place), later.read(place)]) : []
    const now = present.has(place) ? await present.read(place) : undefined
    return { heldAt, first, last, commit, texts: { before: beforeText, after, now }, move }
  }

  private async whenItHeld(): Promise<string | undefined> {
    const { floor, tip, now } = this.search
    if ((await this.lookAt(floor))?.holds) return floor
    if (floor === tip || now.places?.length === 0) return undefined
    const [range, edits] = await Promise.all([
      this.history.repository.graph.since(floor, tip),
      now.places && this.history.edits.to(now.places, floor, tip),
    ])
    const later = edits ? [] : range.between(floor, tip)
    const candidates =
      edits?.slice(0, MOST_TRIES).map(({ commit }) => commit) ??
      TRIED_AFTER.flatMap((steps) => later.at(-steps) ?? []).reverse()
    const likely = this.search.likely.filter((commit) => range.ancestry(commit).has(floor))
    const lookups = await Promise.all([
      ...candidates.map((commit) => this.lookAt(commit, floor)),
      ...likely.map((commit) => this.lookAt(commit)),
    ])
    return [...candidates, ...likely].find((_, index) => lookups[index]?.holds)
  }

  /** Only a commit that changed one of its places can have broken it. What it rests on may have moved first. */
  private async lastTurn(heldAt: string): Promise<{ before: string; commit?: string }> {
    // Each round passes one more commit for good, so the search ends even where two branches both edit a place.
    const passed = new Set<string>()
    for (let from = heldAt; ;) {
      const edits = await this.history.edits.to((await this.lookAt(from))?.places ?? [], from, this.search.tip)
      let near: string | undefined
      const edit = await firstWhere(
        edits.filter(({ commit }) => !passed.has(commit)),
        async ({ parent }) => {
          const lookup = parent === undefined ? undefined : await this.lookAt(parent, near)
          near = parent
          return lookup?.holds === true
        },
      )
      if (edit?.parent === undefined) return this.bisect(from)
      if (!(await this.lookAt(edit.commit, edit.parent))?.holds) return { before: edit.parent, commit: edit.commit }
      passed.add((from = edit.commit))
    }
  }

  /** Where no edit is to blame, a merge may be. Any line of descent to the tip has a turn in it. */
  private async bisect(heldAt: string): Promise<{ before: string; commit?: string }> {
    const { tip } = this.search
    const line = (await this.history.repository.graph.since(heldAt, tip)).descent(heldAt, tip)
    const before = (await firstWhere(line, async (commit) => (await this.lookAt(commit))?.holds === true)) ?? heldAt
    return { before, commit: line[line.indexOf(before) - 1] }
  }

  private lookAt(commit: string, near?: string): Promise<Seen | undefined> {
    return remember(this.lookups, commit, async () => this.search.look(await this.history.snapshots.at(commit, near)))
  }
}

/** The first item that passes, where all that follow it are likely to: by growing strides, then by halving. */
async function firstWhere<Item>(items: Item[], passes: (item: Item) => Promise<boolean>): Promise<Item | undefined> {
  let [low, high] = [0, items.length]
  for (let stride = 0; low < high; stride = stride * 2 + 1) {
    const index = high === items.length ? Math.min(low + stride, high - 1) : (low + high) >>> 1
    if (await passes(items[index] as Item)) high = index
    else low = index + 1
  }
  return items[low]
}
