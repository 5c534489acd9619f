import { posix } from 'node:path'
import { runSettings } from '../../settings/resolve'
import { Failure } from '../../support/failure'
import { isOutside } from '../../support/paths'
import { code } from '../../support/words'
import type { Workspace } from '../project/project'
import { snapshotOf } from '../snapshot/on-disk'
import type { Snapshot } from '../snapshot/snapshot'
import { followPointers, type DanglingPointer, type PointerResults } from './follow-pointers'
import { SET_ASIDE, type LeftOutFile } from './left-out'
import { isInLikelyPlace, readsLikeStateFile } from './likely-state-files'
import { DEFAULT_PLACES, hasStateFileName, isInDefaultPlace, isNamedState, isSetAside } from './places'

export interface Discovery {
  files: string[]
  leftOut: LeftOutFile[]
  /** The places that were tried. */
  searched: string[]
  /** With `detect` off and nothing found: the files called `STATE.md` elsewhere. */
  uncheckedFiles: string[]
  obstacles: Failure[]
  /** The pointers among the obstacles. */
  dangling: DanglingPointer[]
}

/** The state files of the work tree, or of another snapshot. */
export async function discover(
  { tree, settings }: Workspace,
  snapshot: Snapshot = snapshotOf(tree),
): Promise<Discovery> {
  const { paths, pointerFiles, detect, exclude } = runSettings(settings)
  const sources = (await Promise.all(pointerFiles.map((file) => filesMatching(snapshot, normal(file))))).flat()
  const follow: Follow = (found) => followPointers(snapshot, tree.root, sources, found)
  const found = await (paths.length > 0 ? named(snapshot, paths, follow) : unnamed(snapshot, detect, follow))
  const excluded = paths.length > 0 ? [] : await filesAtOrUnder(snapshot, exclude)
  const isEmpty = found.files.length + found.obstacles.length === 0
  return {
    dangling: [],
    leftOut: [],
    ...found,
    files: [...new Set(found.files)].filter((path) => !excluded.includes(path)).sort(),
    searched: paths.length > 0 ? paths : DEFAULT_PLACES,
    uncheckedFiles: isEmpty && !detect ? [...snapshot.tracked().keys()].filter(isNamedState) : [],
  }
}

/** The files that the patterns match, where a folder stands for all that is in it. */
export async function filesAtOrUnder(snapshot: Snapshot, patterns: string[]): Promise<string[]> {
  const all = patterns.map(normal).flatMap((pattern) => [pattern, `${pattern}/**`])
  return (await Promise.all(all.map((pattern) => filesMatching(snapshot, pattern)))).flat()
}

type Follow = (found: string[]) => Promise<PointerResults>
type StateFileSearch = Pick<Discovery, 'files' | 'obstacles'> & Partial<Pick<Discovery, 'dangling' | 'leftOut'>>

/** Without `path`: the default places, what the pointers lead to, and with `detect` the other likely files. */
async function unnamed(snapshot: Snapshot, detect: boolean, follow: Follow): Promise<StateFileSearch> {
  const keepStateFiles = async (paths: string[]): Promise<string[]> => {
    const answers = await Promise.all(paths.map(async (path) => !detect || readsLikeStateFile(snapshot, path)))
    return paths.filter((_, index) => answers[index])
  }
  const candidates = detect ? [...snapshot.tracked().keys()].filter(hasStateFileName) : []
  const found = [...inDefaultPlaces(snapshot), ...(await keepStateFiles(candidates.filter(isInLikelyPlace)))]
  const { files: reached, dangling, obstacles } = await follow(found)
  const files = [...found, ...(await keepStateFiles(reached.filter((path) => !found.includes(path))))]

  const whyNot = (path: string): string => {
    if (isInLikelyPlace(path) || reached.includes(path)) return 'does not read like a state file'
    return isSetAside(path) ? SET_ASIDE : 'more than two folders deep'
  }
  return {
    files,
    leftOut: candidates.filter((path) => !files.includes(path)).map((path) => ({ path, reason: whyNot(path) })),
    dangling,
    obstacles: [...obstacles, ...dangling.map(({ failure }) => failure)],
  }
}

/** With `path`: the files that it names. */
async function named(snapshot: Snapshot, patterns: string[], follow: Follow): Promise<StateFileSearch> {
  const matches = await Promise.all(patterns.map((pattern) => stateFilesMatching(snapshot, pattern)))
  const files = matches.flat()
  const unmatched = patterns.filter((_, index) => matches[index]?.length === 0)
  const obstacles = unmatched.filter((pattern) => !isInDefaultPlace(pattern)).map(noSuchFile)
  if (obstacles.length === unmatched.length) return { files, obstacles }

  // A default place may be empty, but only if nothing sends readers to it.
  const followed = await follow(files)
  const relevant = followed.dangling.filter(
    ({ wanted }) => files.length === 0 || wanted.some((path) => unmatched.includes(path)),
  )
  const pointedElsewhere = files.length === 0 && followed.files.length > 0
  return {
    files,
    obstacles: pointedElsewhere
      ? unmatched.map(noSuchFile)
      : [...obstacles, ...followed.obstacles, ...relevant.map(({ failure }) => failure)],
  }
}

/** A folder stands for the state file in it, and a default place may be spelt in any case. */
async function stateFilesMatching(snapshot: Snapshot, pattern: string): Promise<string[]> {
  if (isOutside(pattern)) return []
  if (snapshot.isFolder(pattern)) return snapshot.entries(pattern).filter(isNamedState)
  const matches = await filesMatching(snapshot, pattern)
  if (matches.length > 0 || !isInDefaultPlace(pattern)) return matches
  return inDefaultPlaces(snapshot).filter((path) => path.toLowerCase() === pattern.toLowerCase())
}

/** The file of that name, or else the tracked files that the glob matches. */
async function filesMatching(snapshot: Snapshot, pattern: string): Promise<string[]> {
  if (snapshot.tracked().has(pattern) || snapshot.hasFile(pattern)) return [pattern]
  if (!/[*?[{(]/.test(pattern)) return []
  const { globMatcher } = await import('../../support/glob')
  return [...new Set([...snapshot.tracked().keys(), ...inDefaultPlaces(snapshot)])].filter(globMatcher(pattern))
}

/** The state files in the default places, whether or not git tracks them. */
function inDefaultPlaces(snapshot: Snapshot): string[] {
  const entries = (folder: string): string[] => snapshot.entries(folder)
  const planning = entries('.').filter((path) => /^\.planning$/i.test(path))
  const workstreams = planning.flatMap(entries).filter((path) => /\/workstreams$/i.test(path))
  const listed = ['.', ...planning, ...workstreams.flatMap(entries)].flatMap(entries)
  return [...new Set([...snapshot.tracked().keys(), ...listed].filter(isInDefaultPlace))]
}

function normal(pattern: string): string {
  return posix.normalize(pattern).replace(/^\/|\/$/g, '')
}

function noSuchFile(pattern: string): Failure {
  return new Failure(
    'no-such-file',
    `The path ${code(pattern)} ${isOutside(pattern) ? 'is outside the repository' : 'matches no file'}.`,
    'Correct `path`, or remove it to let statefresh discover the file. Letter case matters, and globs match tracked files.',
  )
}
