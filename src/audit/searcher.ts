import type { WorkTree } from '../repository/project/work-tree'
import { STORE_PATH } from '../settings/config'
import type { Snapshot } from '../repository/snapshot/snapshot'
import { remember, uniqueBy } from '../support/collections'
import { isAtOrUnder } from '../support/paths'
import { code } from '../support/words'
import { normalGlob, pathspecOf, type Pathspec } from './pathspec'
import { Pattern } from './pattern'
import { badProbe, MOST_RESULTS, type Probe, type Result } from './probe'

/** A step is one character against one instruction of a pattern, so the limits are the same on every machine. */
const STEPS_FOR_A_PROBE = 50_000_000
const STEPS_FOR_A_RUN = 400_000_000

/** The audited file, under each of its names. It must not prove itself. */
export type Unsearched = readonly string[]

/** Runs probes over the tracked files of any snapshot. */
export class Searcher {
  private readonly pathspecs = new Map<string, Pathspec>()
  private readonly patterns = new Map<string, Pattern>()
  private readonly listings = new WeakMap<Snapshot, Map<string, Promise<string[]>>>()
  private readonly steps = new Map<string, number>()
  private allSteps = 0

  constructor(private readonly tree: WorkTree) {}

  /** Every result of a `same`, up to one too many. Otherwise the first, if there is any. */
  async results(probe: Probe, snapshot: Snapshot, own: Unsearched): Promise<Result[]> {
    const most = probe.expect === 'same' ? MOST_RESULTS + 1 : 1
    if (probe.find === undefined) {
      return (await this.files(probe.in, snapshot, own)).slice(0, most).map((path) => ({ path }))
    }

    const { find, multiline = false } = probe
    const key = JSON.stringify([probe.in, find, multiline, most, own])
    const pattern = remember(this.patterns, `${String(multiline)} ${find}`, () => new Pattern(find, multiline))
    const [{ matches, under }, withheld] = await Promise.all([this.pathspec(probe.in), this.tree.withheld()])
    const spent = { steps: 0 }
    const { found, unsearched } = await snapshot.search({
      key,
      under,
      among: (path) =>
        matches(path) &&
        !own.includes(path) &&
        !withheld.has(path) &&
        (this.tree.tracked.get(path)?.kind ?? 'file') === 'file',
      clues: pattern.clues,
      resultsIn: (text) => pattern.matchesIn(text, most, (steps) => this.spend(key, spent, steps)),
      needsAll: most > 1 || undefined,
    })
    this.refuseOverrun(key, find)

    const results = [...found].flatMap(([path, texts]) => texts.map((text) => ({ path, text })))
    if (unsearched[0] !== undefined && results.length < most) {
      throw badProbe(`${code(unsearched[0])} is too large to search.`, 'Narrow `in`, so that it leaves that file out.')
    }
    return uniqueBy(results, ({ text }) => text).slice(0, most)
  }

  async files(globs: string[], snapshot: Snapshot, own: Unsearched): Promise<string[]> {
    const { matches } = await this.pathspec(globs)
    const plain = globs.map(normalGlob)
    const listings = remember(this.listings, snapshot, () => new Map<string, Promise<string[]>>())
    const areFiles = plain.every(
      (path) => this.tree.tracked.has(path) && snapshot.has(path) && !snapshot.isFolder(path),
    )
    const files = areFiles ? plain : await remember(listings, globs.join('\0'), () => snapshot.files(matches))
    return files.filter((path) => matches(path) && !own.includes(path))
  }

  async covers(globs: string[], path: string): Promise<boolean> {
    return (await this.pathspec(globs)).matches(path)
  }

  /** A new file counts once it is tracked, or where a probe has followed a rename to it. */
  private async pathspec(globs: string[]): Promise<Pathspec> {
    const untracked = await this.tree.untracked()
    return remember(this.pathspecs, globs.join('\0'), () => {
      const { matches, under } = pathspecOf(globs)
      return {
        under,
        matches: (path) =>
          matches(path) && (!untracked.has(path) || globs.includes(path)) && !isAtOrUnder(path, STORE_PATH),
      }
    })
  }

  private spend(key: string, spent: { steps: number }, steps: number): boolean {
    if (spent.steps > STEPS_FOR_A_PROBE) return false
    spent.steps += steps
    this.steps.set(key, spent.steps)
    if (spent.steps <= STEPS_FOR_A_PROBE) this.allSteps += steps
    return spent.steps <= STEPS_FOR_A_PROBE && this.allSteps <= STEPS_FOR_A_RUN
  }

  private refuseOverrun(key: string, find: string): void {
    const help = 'Narrow `in`, or give `find` a rarer word of plain text.'
    if (this.allSteps > STEPS_FOR_A_RUN) throw badProbe('The probes together have too much text to search.', help)
    if ((this.steps.get(key) ?? 0) > STEPS_FOR_A_PROBE) {
      throw badProbe(`${code(find)} has too much text to search.`, help)
    }
  }
}
