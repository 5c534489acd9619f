import type { WorkTree } from '../../repository/project/work-tree'
import { STORE_PATH } from '../../settings/config'
import { isInstructionFile } from '../../repository/discovery/places'
import type { Query, Snapshot } from '../../repository/snapshot/snapshot'
import { remember, uniqueBy } from '../../support/collections'
import { hashOf } from '../../support/hash'
import { isAtOrUnder } from '../../support/paths'
import { code } from '../../support/words'
import { normalGlob, pathspecOf, type Pathspec } from './pathspec'
import { Pattern } from './pattern'
import { badProbe, MOST_RESULTS, type Probe, type ProbeResult } from './probe'

/** A step is one character against one instruction of a pattern, so the limits are the same on every machine. */
const STEPS_FOR_A_PROBE = 50_000_000
const STEPS_FOR_A_RUN = 400_000_000

/** The audited file, under each of its names. It must not prove itself. */
export type Unsearched = readonly string[]

/** Runs probes over any snapshot. In the work tree that includes the new files that git does not ignore. */
export class Searcher {
  private readonly pathspecs = new Map<string, Pathspec>()
  private readonly scopes = new Map<string, Query['among']>()
  private readonly patterns = new Map<string, Pattern>()
  private readonly listings = new WeakMap<Snapshot, Map<string, Promise<string[]>>>()
  private readonly unsearched = new WeakMap<Unsearched, Set<string>>()
  private readonly leftOutHashes = new WeakMap<Unsearched, string>()
  private readonly steps = new Map<string, number>()
  private allSteps = 0

  constructor(private readonly tree: WorkTree) {}

  /** Every result of a `same`, up to one too many. Otherwise the first, if there is any. */
  async results(probe: Probe, snapshot: Snapshot, own: Unsearched): Promise<ProbeResult[]> {
    const most = probe.expect === 'same' ? MOST_RESULTS + 1 : 1
    if (probe.find === undefined) {
      return (await this.files(probe.in, snapshot, own)).slice(0, most).map((path) => ({ path }))
    }

    const { find, multiline = false } = probe
    const pattern = remember(this.patterns, `${String(multiline)} ${find}`, () => new Pattern(find, multiline))
    const [{ matches, under }, withheld] = [this.pathspec(probe.in), await this.tree.withheld()]
    const left = remember(this.unsearched, own, () => new Set(own))
    const leftOut = remember(this.leftOutHashes, own, () => hashOf(JSON.stringify([own, [...withheld.keys()]]), 32))
    const key = JSON.stringify([probe.in, find, multiline, most, leftOut])
    // Another instruction file is often a copy, and would prove the line with the line itself.
    const isEvidence = (path: string): boolean =>
      !left.has(path) && !withheld.has(path) && (probe.in.includes(path) || !isInstructionFile(path))
    // A scan asks each distinct function about every file, so probes of the same files share one.
    const among = remember(
      this.scopes,
      JSON.stringify([probe.in, leftOut]),
      () =>
        (path): boolean =>
          matches(path) && isEvidence(path) && (this.tree.tracked.get(path)?.kind ?? 'file') === 'file',
    )
    const spent = { steps: 0 }
    const { found, unsearched } = await snapshot.search({
      key,
      under,
      among,
      clues: pattern.clues,
      resultsIn: (text) => pattern.matchesIn(text, most, (steps) => this.spend(key, spent, steps)),
      isMetered: true,
      needsAll: most > 1 || undefined,
    })
    this.refuseOverrun(key, find)

    const results = [...found].flatMap(([path, texts]) => texts.map((text) => ({ path, text })))
    if (unsearched[0] !== undefined && results.length < most) {
      throw badProbe(`${code(unsearched[0])} is too large to search.`, 'Narrow `in`, so that it leaves that file out.')
    }
    return (probe.anyFile ? uniqueBy(results, ({ text }) => text) : results).slice(0, most)
  }

  async files(globs: string[], snapshot: Snapshot, own: Unsearched): Promise<string[]> {
    const { matches, under } = this.pathspec(globs)
    const plain = globs.map(normalGlob)
    const listings = remember(this.listings, snapshot, () => new Map<string, Promise<string[]>>())
    if (under !== '' && !snapshot.has(under)) return []
    const areFiles = plain.every(
      (path) => this.tree.tracked.has(path) && snapshot.has(path) && !snapshot.isFolder(path),
    )
    const files = areFiles ? plain : await remember(listings, globs.join('\0'), () => snapshot.files(matches, under))
    const left = remember(this.unsearched, own, () => new Set(own))
    return files.filter((path) => matches(path) && !left.has(path))
  }

  covers(globs: string[], path: string): boolean {
    return this.pathspec(globs).matches(path)
  }

  private pathspec(globs: string[]): Pathspec {
    return remember(this.pathspecs, globs.join('\0'), () => {
      const { matches, under } = pathspecOf(globs)
      return { under, matches: (path) => matches(path) && !isAtOrUnder(path, STORE_PATH) }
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
