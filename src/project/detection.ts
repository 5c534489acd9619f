import { ignoredAmong } from '../git/files'
import type { Repository } from '../git/repository'
import { runSettings } from '../settings/resolve'
import { ifPossible } from '../support/failure'
import { code } from '../support/words'
import { discover, type Discovery } from './discovery'
import type { DanglingPointer } from './follow-pointers'
import { findInstructionFiles } from './instruction-files'
import type { Workspace } from './project'
import { DEFAULT_PLACES } from './state-names'
import type { WorkTree } from './work-tree'

/** The files that `check` reads. */
export interface Detection extends Discovery {
  /** Those of the files that were found as an agent's instructions. */
  instructions: string[]
  notes: string[]
}

/** With `detect`, adds the instruction files, and leaves out what is kept from git on purpose. */
export async function detectFiles(workspace: Workspace, repository: Repository | undefined): Promise<Detection> {
  const found = await discover(workspace)
  const { tree, settings } = workspace
  const { detect, paths } = runSettings(settings)
  if (!detect || paths.length > 0 || !repository) return { ...found, instructions: [], notes: [] }

  const targetsOf = ({ wanted }: DanglingPointer): string[] => (wanted.length > 0 ? wanted : USUAL_PLACES)
  const absent = [...found.files, ...found.dangling.flatMap(targetsOf)].filter((path) => !tree.tracked.has(path))
  const ignored = (await ifPossible(ignoredAmong(repository.git, absent))) ?? new Set<string>()
  const excused = found.dangling.filter((pointer) => targetsOf(pointer).some((path) => ignored.has(path)))
  const noted = [
    found.files,
    ...excused.map((pointer) =>
      targetsOf(pointer)
        .filter((path) => ignored.has(path))
        .slice(0, 1),
    ),
  ]

  const stateFiles = withoutLinksAmong(
    tree,
    found.files.filter((path) => !ignored.has(path)),
  )
  const instructions = await findInstructionFiles(tree, stateFiles)
  return {
    ...found,
    files: [...stateFiles, ...instructions],
    instructions,
    obstacles: found.obstacles.filter((obstacle) => !excused.some(({ failure }) => failure === obstacle)),
    notes: [...new Set(noted.flat())]
      .filter((path) => ignored.has(path))
      .map((path) => `${code(path)} is ignored by git, so it has no history and was not checked.`),
  }
}

function withoutLinksAmong(tree: WorkTree, paths: string[]): string[] {
  return paths.filter((path) => tree.realPathOf(path) === path || !paths.includes(tree.realPathOf(path)))
}

const USUAL_PLACES = DEFAULT_PLACES.filter((place) => !place.includes('*'))
