// When a claim stopped being true. This knows nothing of the claim but how to look it up in a snapshot.
import { listCommits } from '../../git/commits'
import { literal } from '../../git/git'
import type { Snapshot } from '../../snapshot/snapshot'
import { cached } from '../../../support/cache'
import { remember } from '../../../support/collections'
import type { FileEdit } from '../edits'
import type { Move } from '../renames'
import type { RepositoryHistory } from '../repository-history'
import type { Origin } from './claim-origins'
import { commitsAroundWriting, commitsSinceWriting } from './likely-commits'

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
  /** The line was written together with that change, or after it. So it may well be telling of the change. */
  isOlderThanLine: boolean
  /** The first of its places, just before, just after, and as it is now. */
  texts: { before?: string; after?: string; now?: string }
  /** Set where that place is gone altogether. */
  move?: Move
}

export interface Search<Seen extends Lookup> {
  /** Where the claim was first made. Absent while it is uncommitted. */
  origin?: Origin
  /** The commit from which the work under review started. */
  fork?: string
  /** The last commit to look at, and the snapshot that is being judged. */
  tip: string
  present: Snapshot
  now: Seen
  look: (snapshot: Snapshot) => Promise<Seen | undefined>
}

/** Undefined where the claim is not known to have held, when it was written or since. */
export function findBreak<Seen extends Lookup>(
  history: RepositoryHistory,
  search: Search<Seen>,
): Promise<Break<Seen> | undefined> {
  return new BreakSearch(history, search).find()
}

class BreakSearch<Seen extends Lookup> {
  private readonly lookups = new Map<string, Promise<Seen | undefined>>()

  constructor(
    private readonly history: RepositoryHistory,
    private readonly search: Search<Seen>,
  ) {}

  async find(): Promise<Break<Seen> | undefined> {
    const { tip, present } = this.search
    const { snapshots, renames } = this.history
    const heldAt = await this.whenItHeld()
    const first = heldAt === undefined ? undefined : await this.lookAt(heldAt)
    if (heldAt === undefined || !first) return undefined

    const { before, commit } = (await this.lookAt(tip))?.holds ? { before: tip } : await this.lastTurn(heldAt)
    const last = (await this.lookAt(before)) ?? first
    const [place = ''] = last.places ?? []
    const [earlier, later] = [await snapshots.at(before), commit === undefined ? present : await snapshots.at(commit)]
    const move = later.has(place) ? undefined : await renames.follow(place, { before, commit }, tip, present)
    const [beforeText, after] = later.has(place) ? await Promise.all([earlier.read(place), later.read(place)]) : []
    const now = present.has(place) ? await present.read(place) : undefined
    return {
      heldAt,
      first,
      last,
      commit,
      isOlderThanLine: await this.isOlderThanLine(commit),
      texts: { before: beforeText, after, now },
      move,
    }
  }

  private async isOlderThanLine(commit: string | undefined): Promise<boolean> {
    const { origin } = this.search
    if (!origin) return true
    if (commit === undefined || origin.cut || (await this.lookAt(origin.id))?.holds) return false
    const [breaking] = await listCommits(this.history.repository.git, ['--no-walk', commit, '--'])
    return Date.parse(breaking?.authoredAt ?? '') <= Date.parse(origin.commit.authoredAt)
  }

  private async whenItHeld(): Promise<string | undefined> {
    const { origin, fork, tip, now } = this.search
    if (!origin) return this.firstHolding([tip, fork ?? tip])
    if (origin.id === undefined) return undefined
    if (!origin.cut) await this.history.snapshots.atOldCommit(origin.commit)
    if ((await this.lookAt(origin.id))?.holds) return origin.id
    if (now.places?.length === 0) return undefined

    const { id } = origin
    const { places } = now
    const [since, around] = await this.cached(['likely', id, tip, fork, places, !origin.cut], () =>
      Promise.all([
        commitsSinceWriting(this.history, id, { tip, fork, places }),
        origin.cut ? [] : commitsAroundWriting(this.history, origin.commit, { tip, fork }),
      ]),
    )
    // The newest edits to its places differ less from one another than from the commit that wrote the line.
    const found = await Promise.all([this.firstHolding(since, places ? since[0] : id), this.firstHolding(around, id)])
    return found[0] ?? found[1]
  }

  private async firstHolding(commits: string[], near?: string): Promise<string | undefined> {
    const lookups = await Promise.all(commits.map((commit) => this.lookAt(commit, commit === near ? undefined : near)))
    return commits.find((_, index) => lookups[index]?.holds)
  }

  /** Only a commit that changed one of its places can have broken it. What it rests on may have moved first. */
  private async lastTurn(heldAt: string): Promise<{ before: string; commit?: string }> {
    // Each round passes one more commit for good, so the search ends even where two branches both edit a place.
    const passed = new Set<string>()
    for (let from = heldAt; ;) {
      const [start, places] = [from, (await this.lookAt(from))?.places ?? []]
      const edits = await this.cached(['edits', places, start, this.search.tip], () =>
        this.survivingEdits(places, start),
      )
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

  /** Newest first. Where two branches both changed a place, git's own history of it leaves out the one that a merge discarded. */
  private async survivingEdits(places: string[], from: string): Promise<FileEdit[]> {
    const { tip } = this.search
    const { graph, git } = this.history.repository
    const edits = await this.history.edits.to(places, from, tip)
    if (edits.length < 2) return edits
    const range = await graph.since(from, tip)
    if (!range.between(from, tip).some((commit) => range.parents.get(commit)?.[1])) return edits
    const paths = places.filter((place) => !place.includes('\n')).map(literal)
    const kept = await listCommits(git, [`${from}..${tip}`, '--stdin'], `--\n${paths.join('\n')}\n`)
    return edits.filter(({ commit }) => kept.some(({ id }) => id === commit))
  }

  /** Where no edit is to blame, a merge may be. Any line of descent to the tip has a turn in it. */
  private async bisect(heldAt: string): Promise<{ before: string; commit?: string }> {
    const { tip } = this.search
    const line = (await this.history.repository.graph.since(heldAt, tip)).descent(heldAt, tip)
    const before = (await firstWhere(line, async (commit) => (await this.lookAt(commit))?.holds === true)) ?? heldAt
    return { before, commit: line[line.indexOf(before) - 1] }
  }

  private cached<Answer>(key: unknown[], find: () => Promise<Answer>): Promise<Answer> {
    return cached(this.history.repository.historyCache, 'history', key, find)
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
