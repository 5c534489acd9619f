import { blobIdsOf } from '../repository/git/files'
import type { RepositoryHistory } from '../repository/history/repository-history'
import type { Snapshot } from '../repository/snapshot/snapshot'
import { batched } from '../support/batch'
import { remember } from '../support/collections'
import { normalGlob } from './pathspec'
import { type RecordedProbe, resultsOnlyIn, type Probe, type Result } from './probe'
import { laterNames } from './renames'
import { Searcher, type Unsearched } from './searcher'

/** A probe that no longer holds, with its globs and results under the names that their files have now. */
export interface ProbeChange {
  probe: RecordedProbe
  gone: Result[]
  added: Result[]
  /** The names under which the record has those files. */
  formerNames: ReadonlyMap<string, string>
}

/** Records what a probe finds, and tells later whether that still holds. */
export class Prober {
  private readonly searcher: Searcher
  private readonly renames = new Map<string, Promise<string[]>>()
  private readonly blobIds = batched((paths: readonly string[]) => blobIdsOf(this.history.repository.git, paths))

  constructor(private readonly history: RepositoryHistory) {
    this.searcher = new Searcher(history.project.tree)
  }

  /** Runs it on the work tree, whatever it expects. */
  async record(probe: Probe, own: Unsearched): Promise<RecordedProbe> {
    const { snapshots, project } = this.history
    const results = await this.searcher.results(probe, snapshots.workTree, own)
    if (probe.find === undefined) return { ...probe, results, files: {} }

    const isOnDisk = (path: string): boolean =>
      project.tree.tracked.get(path)?.kind === 'file' && project.tree.isOnDisk(path)
    const known = [...probe.in.map(normalGlob), ...results.map(({ path }) => path)].filter(isOnDisk)
    const searched =
      known.length > 0
        ? known
        : [(await this.searcher.files(probe.in, snapshots.workTree, own)).find(isOnDisk) ?? []].flat()
    const files = await Promise.all(searched.map(async (path) => [path, await this.blobIds.load(path)] as const))
    return { ...probe, results, files: Object.fromEntries(files) }
  }

  /** Undefined where it holds. Throws where that cannot be told. */
  async probeChange(recorded: RecordedProbe, snapshot: Snapshot, own: Unsearched): Promise<ProbeChange | undefined> {
    const names = await this.namesIn(snapshot, recorded)
    const renamed = (path: string): string => names.get(path) ?? path
    const probe = {
      ...recorded,
      in: recorded.in.map(normalGlob).map(renamed),
      results: recorded.results.map((result) => ({ ...result, path: renamed(result.path) })),
    }
    const disturbed = (gone: Result[], added: Result[]): ProbeChange => ({
      probe,
      gone,
      added,
      formerNames: new Map([...names].map(([old, name]) => [name, old])),
    })

    if (probe.expect === 'some' && (await this.isStillThere(probe, snapshot, own))) return undefined
    const results = await this.searcher.results(probe, snapshot, own)
    if (probe.expect === 'some') return results.length > 0 ? undefined : disturbed(probe.results, [])

    const [gone, added] = [resultsOnlyIn(probe.results, results), resultsOnlyIn(results, probe.results)]
    if (gone.length + added.length > 0) return disturbed(gone, added)

    const searched = Object.keys(probe.files).map(renamed)
    const hasFiles =
      searched.length === 0 ||
      searched.some((path) => snapshot.has(path)) ||
      (await this.searcher.files(probe.in, snapshot, own)).length > 0
    return hasFiles ? undefined : disturbed([], [])
  }

  /** Most of the time it is where it was, and no other file need be read. */
  private async isStillThere(probe: RecordedProbe, snapshot: Snapshot, own: Unsearched): Promise<boolean> {
    const [{ path } = { path: '' }] = probe.results
    if (!snapshot.has(path) || !(await this.searcher.covers(probe.in, path))) return false
    return (await this.searcher.results({ ...probe, in: [path] }, snapshot, own)).length > 0
  }

  /** For each file that it searches by its exact name and that has been renamed, the name in that snapshot. */
  private async namesIn(snapshot: Snapshot, { in: globs, files }: RecordedProbe): Promise<Map<string, string>> {
    const names = new Map<string, string>()
    for (const path of globs.map(normalGlob)) {
      const blob = Object.hasOwn(files, path) ? files[path] : undefined
      if (blob === undefined || snapshot.has(path) || this.history.snapshots.workTree.has(path)) continue
      const later = await remember(this.renames, `${blob} ${path}`, () => laterNames(this.history, path, blob))
      const name = later.findLast((other) => snapshot.has(other))
      if (name !== undefined) names.set(path, name)
    }
    return names
  }
}
