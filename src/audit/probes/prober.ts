import { posix } from 'node:path'
import { blobIdsOf } from '../../repository/git/files'
import type { RepositoryHistory } from '../../repository/history/repository-history'
import type { Snapshot } from '../../repository/snapshot/snapshot'
import { batched } from '../../support/batch'
import { groupBy, remember } from '../../support/collections'
import { isAtOrUnder } from '../../support/paths'
import { laterNames } from '../renames'
import { LostText } from './lost-text'
import { normalGlob, pathspecOf } from './pathspec'
import { LONGEST_PATTERN, type Probe, type ProbeResult, type RecordedProbe } from './probe'
import { Searcher, type Unsearched } from './searcher'

const BLOB_ID_LENGTH = 12

/** A probe that no longer holds. */
export interface ProbeChange {
  recorded: RecordedProbe
  /** The same, with the names that its files and folders have now. */
  probe: RecordedProbe
  gone: ProbeResult[]
  added: ProbeResult[]
  /** The history of the first text that is gone. */
  lost?: LostText
}

/** Records what a probe finds, and tells later whether that still holds. */
export class Prober {
  private readonly searcher: Searcher
  private readonly renames = new Map<string, Promise<string[]>>()
  private readonly blobIds = batched((paths: readonly string[]) => blobIdsOf(this.history.repository.git, paths))

  constructor(private readonly history: RepositoryHistory) {
    this.searcher = new Searcher(history.project.tree)
  }

  /** Runs it on the work tree, whatever it expects. The results are from tracked files wherever those have any. */
  async record(probe: Probe, own: Unsearched): Promise<RecordedProbe> {
    const asGiven = await this.recordAsGiven(probe, own)
    if (probe.expect === 'none' || probe.find === undefined || !/\d$/.test(probe.find)) return asGiven
    // A search for `port: 80` must not go on holding for `port: 8080`.
    const find = String.raw`${probe.find}\b`
    if (find.length > LONGEST_PATTERN) return asGiven
    const wholeNumber = await this.recordAsGiven({ ...probe, find }, own)
    return wholeNumber.results.length === asGiven.results.length ? wholeNumber : asGiven
  }

  private async recordAsGiven(probe: Probe, own: Unsearched): Promise<RecordedProbe> {
    const { workTree } = this.history.snapshots
    const { tree } = this.history.project
    const untracked = [...(await tree.untracked())]
    const inTracked =
      probe.expect === 'some' ? await this.searcher.results(probe, workTree, [...own, ...untracked]) : []
    const results = inTracked.length > 0 ? inTracked : await this.searcher.results(probe, workTree, own)
    if (probe.find === undefined) return { ...probe, results, files: {} }

    const isOnDisk = (path: string): boolean => tree.tracked.get(path)?.kind === 'file' && tree.isOnDisk(path)
    const known = results.map(({ path }) => path).filter(isOnDisk)
    const samples = probe.in
      .filter((glob) => !known.some(pathspecOf([glob]).matches))
      .map(async (glob) => (await this.searcher.files([glob], workTree, own)).find(isOnDisk) ?? [])
    const paths = [...new Set([...known, ...(await Promise.all(samples)).flat()])]
    const files = paths.map(async (path) => [path, (await this.blobIds.load(path)).slice(0, BLOB_ID_LENGTH)] as const)
    return { ...probe, results, files: Object.fromEntries(await Promise.all(files)) }
  }

  /** Undefined where it holds. Throws where that cannot be told. */
  async changeOf(recorded: RecordedProbe, snapshot: Snapshot, own: Unsearched): Promise<ProbeChange | undefined> {
    const renamed = await this.renamerFor(recorded, snapshot)
    const probe = {
      ...recorded,
      in: recorded.in.map(normalGlob).map(renamed),
      results: recorded.results.map((result) => ({ ...result, path: renamed(result.path) })),
    }
    const change = (gone: ProbeResult[], added: ProbeResult[]): ProbeChange => {
      const [{ path, text } = { path: '' }] = gone
      const former = recorded.results.find((result) => renamed(result.path) === path)?.path ?? path
      const lost = text === undefined ? undefined : new LostText(this.history, { probe, path, former, text }, snapshot)
      return { recorded, probe, gone, added, lost }
    }

    if (probe.expect === 'some') {
      if (await this.isStillThere(probe, snapshot, own)) return undefined
      if ((await this.searcher.results(probe, snapshot, own)).length > 0) return undefined
      const loss = change(probe.results, [])
      return (await loss.lost?.hasOnlyMoved(own)) ? undefined : loss
    }

    const { gone, added } = difference(probe, await this.searcher.results(probe, snapshot, own))
    if (gone.length + added.length > 0) return change(gone, added)
    // A search that has lost its files could never fail again.
    const searched = Object.keys(probe.files).map(renamed)
    for (const glob of probe.in) {
      const before = searched.filter(pathspecOf([glob]).matches)
      if (before.length === 0 || before.some((path) => snapshot.has(path))) continue
      if ((await this.searcher.files([glob], snapshot, own)).length === 0) {
        return { ...change([], []), probe: { ...probe, in: [glob] } }
      }
    }
    return undefined
  }

  /** Most of the time the text is where it was, and no other file need be read. */
  private async isStillThere(probe: RecordedProbe, snapshot: Snapshot, own: Unsearched): Promise<boolean> {
    const [{ path } = { path: '' }] = probe.results
    if (!snapshot.has(path) || !this.searcher.covers(probe.in, path)) return false
    return (await this.searcher.results({ ...probe, in: [path] }, snapshot, own)).length > 0
  }

  /** Follows each file and folder in which the probe searches for text. A probe for paths is about their very names. */
  private async renamerFor({ in: globs, files }: RecordedProbe, snapshot: Snapshot): Promise<(path: string) => string> {
    const names = new Map<string, string>()
    for (const place of globs.map((glob) => pathspecOf([glob]).under)) {
      if (place === '' || snapshot.has(place) || this.history.snapshots.workTree.has(place)) continue
      if (!Object.keys(files).some((path) => isAtOrUnder(path, place))) continue
      const name = await this.nameIn(snapshot, place, Object.hasOwn(files, place) ? files[place] : undefined)
      if (name !== undefined) names.set(place, name)
    }
    return (path) => {
      const [place, name] = [...names].find(([former]) => isAtOrUnder(path, former)) ?? []
      return place === undefined ? path : `${name ?? ''}${path.slice(place.length)}`
    }
  }

  /** Its folder is tried first: where that has moved, one answer serves every file in it. */
  private async nameIn(snapshot: Snapshot, path: string, blob?: string): Promise<string | undefined> {
    const folder = posix.dirname(path)
    const isFolderGone = folder !== '.' && !this.history.snapshots.workTree.has(folder)
    const movedFolder = isFolderGone ? await this.nameIn(snapshot, folder).catch(() => undefined) : undefined
    const withFolder = movedFolder && posix.join(movedFolder, posix.basename(path))
    if (withFolder && snapshot.has(withFolder)) return withFolder
    const later = await remember(this.renames, `${blob ?? ''} ${path}`, () => laterNames(this.history, path, blob))
    return later.findLast((name) => snapshot.has(name))
  }
}

/** A text is the same result in whichever file, unless more files have it than before. */
function difference(probe: RecordedProbe, now: ProbeResult[]): Pick<ProbeChange, 'gone' | 'added'> {
  const nameOf = ({ path, text = path }: ProbeResult): string => text
  const [before, after] = [groupBy(probe.results, nameOf), groupBy(now, nameOf)]
  const isNew = (result: ProbeResult): boolean => {
    const [old = [], present = []] = [before.get(nameOf(result)), after.get(nameOf(result))]
    return present.length > old.length && !old.some(({ path }) => path === result.path)
  }
  return { gone: probe.results.filter((result) => !after.has(nameOf(result))), added: now.filter(isNew) }
}
