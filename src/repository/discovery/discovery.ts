import { posix } from 'node:path'
import { runSettings } from '../../settings/resolve'
import { Failure } from '../../support/failure'
import { isOutside } from '../../support/paths'
import { code } from '../../support/words'
import { followPointers, type DanglingPointer } from './follow-pointers'
import { likelyStateFiles, tracksWork } from './likely-state-files'
import type { Workspace } from '../project/project'
import { DEFAULT_PLACES, inDefaultPlaces, isInDefaultPlace, isNamedState } from './state-names'
import type { WorkTree } from '../project/work-tree'

export interface Discovery {
  files: string[]
  /** The places that were tried. */
  searched: string[]
  uncheckedFiles: string[]
  obstacles: Failure[]
  /** The pointers among the obstacles. */
  dangling: DanglingPointer[]
}

/** The state files. */
export async function discover({ tree, settings }: Workspace): Promise<Discovery> {
  const { paths, pointerFiles, detect, exclude } = runSettings(settings)
  const pointing = await filesMatchingAny(tree, pointerFiles)
  const {
    files,
    obstacles,
    dangling = [],
  } = await (paths.length > 0 ? named(tree, paths, pointing) : unnamed(tree, pointing, detect))
  const excluded = paths.length > 0 ? [] : await filesMatchingAny(tree, exclude, true)
  return {
    files: [...new Set(files)].filter((path) => !excluded.includes(path)).sort(),
    searched: paths.length > 0 ? paths : DEFAULT_PLACES,
    uncheckedFiles:
      files.length + obstacles.length === 0 && !detect ? [...tree.tracked.keys()].filter(isNamedState) : [],
    obstacles,
    dangling,
  }
}

/** `withFolders` lets a folder stand for all that is in it. */
export async function filesMatchingAny(tree: WorkTree, patterns: string[], withFolders = false): Promise<string[]> {
  const normal = patterns.map((pattern) => posix.normalize(pattern).replace(/^\/|\/$/g, ''))
  const all = normal.flatMap((pattern) => (withFolders ? [pattern, `${pattern}/**`] : [pattern]))
  return (await Promise.all(all.map((pattern) => filesMatching(tree, pattern)))).flat()
}

type Found = Pick<Discovery, 'files' | 'obstacles'> & Partial<Pick<Discovery, 'dangling'>>

async function unnamed(tree: WorkTree, pointerFiles: string[], detect: boolean): Promise<Found> {
  const found = [...inDefaultPlaces(tree), ...(detect ? await likelyStateFiles(tree) : [])]
  const { files, dangling, obstacles } = await followPointers(tree, pointerFiles, found)
  const areState = await Promise.all(
    files.map(async (path) => !detect || found.includes(path) || tracksWork(path, await tree.tryReadText(path))),
  )
  return {
    files: files.filter((_, index) => areState[index]),
    dangling,
    obstacles: [...obstacles, ...dangling.map(({ failure }) => failure)],
  }
}

async function named(tree: WorkTree, patterns: string[], pointerFiles: string[]): Promise<Found> {
  const matches = await Promise.all(patterns.map((pattern) => stateFilesMatching(tree, pattern)))
  const files = matches.flat()
  const unmatched = patterns.filter((_, index) => matches[index]?.length === 0)
  const obstacles = unmatched.filter((pattern) => !isInDefaultPlace(pattern)).map(noSuchFile)
  if (obstacles.length === unmatched.length) return { files, obstacles }

  // A default place may be empty, but only if nothing sends readers to it.
  const followed = await followPointers(tree, pointerFiles, files)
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
async function stateFilesMatching(tree: WorkTree, pattern: string): Promise<string[]> {
  if (isOutside(pattern)) return []
  if (tree.isFolder(pattern)) return tree.entries(pattern).filter(isNamedState)
  const matches = await filesMatching(tree, pattern)
  if (matches.length > 0 || !isInDefaultPlace(pattern)) return matches
  return inDefaultPlaces(tree).filter((path) => path.toLowerCase() === pattern.toLowerCase())
}

/** The file of that name, or else the tracked files that the glob matches. */
async function filesMatching(tree: WorkTree, pattern: string): Promise<string[]> {
  if (tree.has(pattern)) return [pattern]
  if (!/[*?[{(]/.test(pattern)) return []
  const { globMatcher } = await import('../../support/glob')
  const candidates = new Set([...tree.tracked.keys(), ...inDefaultPlaces(tree)])
  return [...candidates].filter(globMatcher(pattern))
}

function noSuchFile(pattern: string): Failure {
  return new Failure(
    'no-such-file',
    `The path ${code(pattern)} ${isOutside(pattern) ? 'is outside the repository' : 'matches no file'}.`,
    'Correct `path`, or remove it to let statefresh discover the file. Letter case matters, and globs match tracked files.',
  )
}
