import { ignoredAmong } from '../git/files'
import type { Repository } from '../git/repository'
import { runSettings } from '../../settings/resolve'
import { uniqueBy } from '../../support/collections'
import { ifPossible } from '../../support/failure'
import { isMarkdown } from '../../support/paths'
import { code } from '../../support/words'
import { discover, filesMatchingAny, type Discovery } from './discovery'
import type { DanglingPointer } from './follow-pointers'
import { leadsOutside } from './instruction-files'
import { findLoadedFiles, type LoadedFile } from './loaded-files'
import type { Workspace } from '../project/project'
import { DEFAULT_PLACES } from './state-names'
import type { WorkTree } from '../project/work-tree'

const USUAL_PLACES = DEFAULT_PLACES.filter((place) => !place.includes('*'))
const NOTHING_DETECTED =
  'Git tracks no state file under another usual name, and no instruction file such as `CLAUDE.md` or `AGENTS.md`.'

/** The files that `check` reads. */
export interface Detection extends Discovery {
  /** Those of them that are no state files. */
  instructions: LoadedFile[]
  notes: string[]
}

/** The state files, and then what agents load, what `include` names and what has been audited. */
export async function detectFiles(
  workspace: Workspace,
  repository: Repository | undefined,
  audited: string[] = [],
): Promise<Detection> {
  const discovered = await discover(workspace)
  const { tree, settings } = workspace
  const { detect, paths, include, exclude } = runSettings(settings)
  if (paths.length > 0 || !repository) return { ...discovered, instructions: [], notes: [] }

  const found = detect ? await withoutPrivate(discovered, tree, repository) : { ...discovered, notes: [] }
  const loaded = detect ? await findLoadedFiles(tree, found.files) : []
  const included = await filesMatchingAny(tree, include, true)
  const wanted = [...included.filter((path) => isMarkdown(path) || include.includes(path)), ...(detect ? audited : [])]
    .filter((path) => tree.tracked.has(path) && tree.hasContent(path))
    .map((path) => ({ path, isExtra: true }))
  const excluded = new Set(await filesMatchingAny(tree, exclude, true))
  const taken = new Set(found.files.map((path) => tree.realPathOf(path)))
  const others = uniqueBy([...loaded, ...wanted], ({ path }) => tree.realPathOf(path)).filter(
    ({ path }) => !excluded.has(path) && !taken.has(tree.realPathOf(path)),
  )

  const personal = others.filter(({ path }) => leadsOutside(tree, path))
  const instructions = others
    .filter((file) => !personal.includes(file))
    .map((file: LoadedFile) => ({ ...file, copies: file.copies?.filter((copy) => !excluded.has(copy)) }))
  const files = [...found.files, ...instructions.map(({ path }) => path)]
  const notes = [
    ...found.notes,
    ...personal.map(
      ({ path }) => `${code(path)} is a symlink to a file that the repository lacks, so it was not checked.`,
    ),
    ...(include.length > 0 && included.length === 0 ? ['`include` matches no tracked file.'] : []),
  ]
  return {
    ...found,
    files,
    instructions,
    notes: detect && files.length + notes.length + excluded.size === 0 ? [NOTHING_DETECTED] : notes,
  }
}

/** Leaves out a state file that is kept from git on purpose, and excuses the pointers to it. */
async function withoutPrivate(
  found: Discovery,
  tree: WorkTree,
  { git }: Repository,
): Promise<Discovery & { notes: string[] }> {
  const targetsOf = ({ wanted }: DanglingPointer): string[] => (wanted.length > 0 ? wanted : USUAL_PLACES)
  const absent = [...found.files, ...found.dangling.flatMap(targetsOf)].filter((path) => !tree.tracked.has(path))
  const ignored = (await ifPossible(ignoredAmong(git, absent))) ?? new Set<string>()
  const excused = found.dangling.filter((pointer) => targetsOf(pointer).some((path) => ignored.has(path)))
  const noted = [
    ...found.files,
    ...excused.flatMap((pointer) => targetsOf(pointer).find((path) => ignored.has(path)) ?? []),
  ]

  const kept = found.files.filter((path) => !ignored.has(path))
  return {
    ...found,
    files: kept.filter((path) => tree.realPathOf(path) === path || !kept.includes(tree.realPathOf(path))),
    obstacles: found.obstacles.filter((obstacle) => !excused.some(({ failure }) => failure === obstacle)),
    notes: [...new Set(noted)]
      .filter((path) => ignored.has(path))
      .map((path) => `${code(path)} is ignored by git, so it has no history and was not checked.`),
  }
}
