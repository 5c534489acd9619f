import { ignoredAmong } from '../git/files'
import type { Repository } from '../git/repository'
import { runSettings } from '../settings/resolve'
import { ifPossible } from '../support/failure'
import { code } from '../support/words'
import { discover, type Discovery } from './discovery'
import type { DanglingPointer } from './follow-pointers'
import { findInstructionFiles, isInstructionFile, leadsOutside } from './instruction-files'
import { mayBeStateFile } from './likely-state-files'
import type { Workspace } from './project'
import { DEFAULT_PLACES, isNamedState, isSetAside } from './state-names'
import type { WorkTree } from './work-tree'

const USUAL_PLACES = DEFAULT_PLACES.filter((place) => !place.includes('*'))
const NOTHING_DETECTED =
  'Git tracks no state file under another usual name, and no instruction file such as `CLAUDE.md` or `AGENTS.md`.'

/** The files that `check` reads. */
export interface Detection extends Discovery {
  /** Those of the files that were found as an agent's instructions. */
  instructions: string[]
  notes: string[]
}

/** With `detect`, adds the instruction files, and leaves out what is kept from git on purpose. */
export async function detectFiles(
  workspace: Workspace,
  repository: Repository | undefined,
  audited: string[] = [],
): Promise<Detection> {
  const found = await discover(workspace)
  const { tree, settings } = workspace
  const { detect, paths } = runSettings(settings)
  if (paths.length > 0 || !repository) return { ...found, instructions: [], notes: [] }
  if (!detect) return { ...found, instructions: [], notes: found.files.length === 0 ? overlookedIn(tree) : [] }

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
  const loaded = await findInstructionFiles(tree, stateFiles, audited)
  const personal = loaded.filter((path) => leadsOutside(tree, path))
  const instructions = loaded.filter((path) => !personal.includes(path))
  const notes = [...new Set(noted.flat())]
    .filter((path) => ignored.has(path))
    .map((path) => `${code(path)} is ignored by git, so it has no history and was not checked.`)
    .concat(
      personal.map((path) => `${code(path)} is a symlink to a file that the repository lacks, so it was not checked.`),
    )
  return {
    ...found,
    files: [...stateFiles, ...instructions],
    instructions,
    obstacles: found.obstacles.filter((obstacle) => !excused.some(({ failure }) => failure === obstacle)),
    notes: stateFiles.length + instructions.length + notes.length === 0 ? [NOTHING_DETECTED] : notes,
  }
}

/** Names a file that `detect` would check, for a run without it that found nothing. */
function overlookedIn({ tracked }: WorkTree): string[] {
  const [path] = [...tracked.keys()]
    .filter((path) => (isInstructionFile(path) && !isSetAside(path)) || (mayBeStateFile(path) && !isNamedState(path)))
    .sort((left, right) => left.length - right.length)
  const advice = 'To check it and others like it, pass `--detect` or set `detect: true`.'
  return path === undefined ? [] : [`${code(path)} was not checked. ${advice}`]
}

function withoutLinksAmong(tree: WorkTree, paths: string[]): string[] {
  return paths.filter((path) => tree.realPathOf(path) === path || !paths.includes(tree.realPathOf(path)))
}
