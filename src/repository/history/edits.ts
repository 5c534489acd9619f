import { departuresIn, pathsChangedBy, type Rename } from '../git/changes'
import { editsTo } from '../git/commits'
import type { CommitRange } from '../git/graph'
import { isSameFile } from '../git/likeness'
import type { Repository } from '../git/repository'
import { withFolders, type Snapshot } from '../snapshot/snapshot'
import { batched } from '../../support/batch'
import { groupBy, remember } from '../../support/collections'
import { isAtOrUnder } from '../../support/paths'

/** A commit that is no merge, and changed some file. */
export interface FileEdit {
  commit: string
  parent?: string
}

/** Where a file or folder went. */
export interface Move {
  /** Absent where it was deleted, or cannot be traced. */
  to?: string
  /** Something like it turned up elsewhere, so it may not have been deleted. */
  mayHaveMoved: boolean
  /** All that it held is there. */
  isWhole: boolean
}

interface Asked {
  places: string[]
  range: CommitRange
}

// Git pairs files by content, so it pairs these at random.
const EMPTY_BLOB =
  /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/
const MOST_RENAMES = 10

/** Which commits changed or moved a file. Questions that are asked together share their git processes. */
export class Edits {
  private readonly edits = batched((asked: readonly Asked[]) => this.readEdits(asked))
  private readonly departures = batched((commits: readonly string[]) => departuresIn(this.repository.git, commits))

  constructor(private readonly repository: Repository) {}

  /** Newest first, the commits of `floor..tip` that changed one of the files or folders, on whatever branch. */
  async to(places: string[], floor: string, tip: string): Promise<FileEdit[]> {
    if (floor === tip || places.length === 0) return []
    const range = await this.repository.graph.since(floor, tip)
    const commits = await this.edits.load({ places: places.filter((place) => !place.includes('\n')), range })
    return commits
      .filter((commit) => range.ancestry(tip).has(commit) && !range.ancestry(floor).has(commit))
      .map((commit) => ({ commit, parent: range.parents.get(commit)?.[0] }))
  }

  /** Follows what a commit took away, through each later rename, to where the snapshot of the tip has it. */
  async follow(path: string, removedIn: string, tip: string, present: Snapshot): Promise<Move> {
    let [place, commit]: [string, string | undefined] = [path, removedIn]
    for (let renames = 0; commit !== undefined && renames < MOST_RENAMES; renames++) {
      const own = (await this.departures.load(commit)).filter(({ from }) => isAtOrUnder(from, place))
      const to = await this.successorOf(place, own, commit)
      if (to === undefined) return { mayHaveMoved: own.some((file) => file.to !== undefined), isWhole: false }
      if (present.has(to)) {
        return { to, mayHaveMoved: true, isWhole: own.every(({ from }) => present.has(to + from.slice(place.length))) }
      }
      ;[place, commit] = [to, (await this.to([to], commit, tip))[0]?.commit]
    }
    return { mayHaveMoved: true, isWhole: false }
  }

  private async successorOf(place: string, own: Rename[], commit: string): Promise<string | undefined> {
    const byContent = groupBy(await this.departures.load(commit), ({ oldId }) => oldId)
    const { from = '', to } =
      own.find(({ oldId }) => !EMPTY_BLOB.test(oldId) && byContent.get(oldId)?.length === 1) ?? {}
    const rest = from.slice(place.length)
    if (!to?.endsWith(rest)) return undefined
    // A folder's successor is borne out by all its files.
    if (rest !== '') return to.slice(0, -rest.length)
    const { blobs } = this.repository
    const [before = '', after = ''] = await Promise.all([blobs.textAt(`${commit}^`, from), blobs.textAt(commit, to)])
    return isSameFile({ path: from, text: before }, { path: to, text: after }) ? to : undefined
  }

  private async readEdits(asked: readonly Asked[]): Promise<string[][]> {
    const { git } = this.repository
    const answers = new Map<Asked, string[]>()
    for (const [range, own] of groupBy(asked, (question) => question.range)) {
      const askers = new Map<string, Asked[]>()
      for (const question of own) for (const place of question.places) remember(askers, place, () => []).push(question)
      for (const [commit, paths] of await pathsChangedBy(
        git,
        await editsTo(git, range.revisions, [...askers.keys()]),
      )) {
        const places = [...withFolders(paths)]
        for (const question of new Set(places.flatMap((place) => askers.get(place) ?? []))) {
          remember(answers, question, () => []).push(commit)
        }
      }
    }
    return asked.map((question) => answers.get(question) ?? [])
  }
}
