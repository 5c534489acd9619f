import { runSettings } from '../../settings/resolve'
import { uniqueBy } from '../../support/collections'
import { ifPossible } from '../../support/failure'
import { isMarkdown, isOutside } from '../../support/paths'
import { compareText } from '../../support/text'
import { ignoredAmong } from '../git/files'
import type { Repository } from '../git/repository'
import type { Workspace } from '../project/project'
import { snapshotOf } from '../snapshot/on-disk'
import { leadsSomewhere, realPathIn, type Snapshot } from '../snapshot/snapshot'
import { discover, filesAtOrUnder, type Discovery } from './discovery'
import type { DanglingPointer } from './follow-pointers'
import { findLoadedFiles, type LoadedFile } from './loaded-files'
import { DEFAULT_PLACES } from './places'

const USUAL_PLACES = DEFAULT_PLACES.filter((place) => !place.includes('*'))
const NOTHING_DETECTED =
  'Git tracks no state file under another usual name, and no instruction file such as `CLAUDE.md` or `AGENTS.md`.'

/** An instruction file that is a symlink to nothing. */
export interface BrokenSymlink {
  path: string
  target: string
}

/** The files that `check` reads. */
export interface Detection extends Discovery {
  /** Those of them that are not state files. */
  instructions: LoadedFile[]
  brokenSymlinks: BrokenSymlink[]
  notes: string[]
}

/** The state files, and then what agents load, what `include` names and what has been audited. */
export async function detectFiles(
  workspace: Workspace,
  repository: Repository | undefined,
  audited: string[] = [],
  snapshot: Snapshot = snapshotOf(workspace.tree),
): Promise<Detection> {
  const discovered = await discover(workspace, snapshot)
  const { detect, paths, include, exclude } = runSettings(workspace.settings)
  if (paths.length > 0 || !repository) return { ...discovered, instructions: [], brokenSymlinks: [], notes: [] }

  const state = detect ? await withoutPrivate(discovered, snapshot, repository) : discovered
  const { loaded = [], leftOut = [] } = detect ? await findLoadedFiles(snapshot, state.files) : {}
  const included = await filesAtOrUnder(snapshot, include)
  const wanted = [...included.filter((path) => isMarkdown(path) || include.includes(path)), ...(detect ? audited : [])]
    .filter((path) => snapshot.tracked().has(path) && snapshot.hasFile(path))
    .map((path): LoadedFile => ({ path, isExtra: true }))
  const excluded = new Set(await filesAtOrUnder(snapshot, exclude))
  const seen = new Set(await Promise.all(state.files.map((path) => realPathIn(snapshot, path))))

  const instructions: LoadedFile[] = []
  const brokenSymlinks: BrokenSymlink[] = []
  for (const { path, isExtra, copies } of [...loaded, ...wanted]) {
    const target = await realPathIn(snapshot, path)
    if (seen.has(target) || excluded.has(path)) continue
    seen.add(target)
    if (await leadsSomewhere(snapshot, path)) {
      instructions.push({ path, isExtra, copies: copies?.filter((copy) => !excluded.has(copy)) })
    } else if (await mayBeElsewhere(snapshot, target)) {
      leftOut.push({ path, reason: 'a symlink to a file that the repository lacks' })
    } else brokenSymlinks.push({ path, target })
  }

  const files = [...state.files, ...instructions.map(({ path }) => path)]
  const accountedFor = new Set([...files, ...excluded, ...instructions.flatMap(({ copies = [] }) => copies)])
  const unchecked = uniqueBy([...state.leftOut, ...leftOut], ({ path }) => path)
    .filter(({ path }) => !accountedFor.has(path))
    .sort((left, right) => compareText(left.path, right.path))
  const notes = [
    include.length > 0 && included.length === 0 && '`include` matches no tracked file.',
    detect && accountedFor.size + unchecked.length + brokenSymlinks.length === 0 && NOTHING_DETECTED,
  ].filter((note) => note !== false)
  return { ...state, files, instructions, brokenSymlinks, leftOut: unchecked, notes }
}

/** Whether another machine may have a symlink's target: as a personal file, a generated one, or one in a submodule. */
async function mayBeElsewhere(snapshot: Snapshot, target: string): Promise<boolean> {
  if (isOutside(target)) return true
  return !snapshot.hasFile(target) && (snapshot.has(target) || (await ifPossible(snapshot.isIgnored(target))) === true)
}

/** Leaves out a state file that is kept from git on purpose, and excuses the pointers to it. */
async function withoutPrivate(found: Discovery, snapshot: Snapshot, { git }: Repository): Promise<Discovery> {
  const targetsOf = ({ wanted }: DanglingPointer): string[] => (wanted.length > 0 ? wanted : USUAL_PLACES)
  const absent = [...found.files, ...found.dangling.flatMap(targetsOf)].filter((path) => !snapshot.tracked().has(path))
  const ignored = (await ifPossible(ignoredAmong(git, absent))) ?? new Set<string>()
  const isIgnored = (path: string): boolean => ignored.has(path)
  const excused = found.dangling.filter((pointer) => targetsOf(pointer).some(isIgnored))
  const privateFiles = [
    ...found.files.filter(isIgnored),
    ...excused.flatMap((pointer) => targetsOf(pointer).find(isIgnored) ?? []),
  ]

  const kept = found.files.filter((path) => !isIgnored(path))
  const realPaths = await Promise.all(kept.map((path) => realPathIn(snapshot, path)))
  return {
    ...found,
    // A symlink to another of the files is checked under that name.
    files: kept.filter((path, index) => realPaths[index] === path || !kept.includes(realPaths[index] ?? '')),
    obstacles: found.obstacles.filter((obstacle) => !excused.some(({ failure }) => failure === obstacle)),
    leftOut: [...found.leftOut, ...privateFiles.map((path) => ({ path, reason: 'ignored by git' }))],
  }
}
