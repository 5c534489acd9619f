// Discovery without the Markdown parser, and usually without git.
import { dirname, posix } from 'node:path'
import { inDefaultPlaces, isNamedState, isTemplate } from '../facts/state-names'
import { WorkTree } from '../facts/work-tree'
import { trackedFiles } from '../git/files'
import type { Git } from '../git/git'
import { planningFolder } from '../gsd/layout'
import { CONFIG_PATH, DEFAULT_POINTER_FILES } from '../settings/config'
import type { Options } from '../settings/schema'
import { isOutside } from '../support/paths'

/** The nearest folder that has a GSD state file or a `.git`; failing both, the one given. */
export function projectRoot(directory: string): WorkTree {
  for (let folder = directory; ; folder = dirname(folder)) {
    const tree = new WorkTree(folder)
    if (tree.isOnDisk('.git') || (tree.isFolder('.planning') && inDefaultPlaces(tree).some(planningFolder))) return tree
    if (folder === dirname(folder)) return new WorkTree(directory)
  }
}

/** Of several, the one nearest to where the user stands; then GSD's, and its active workstream's first. */
export async function locateStateFile(tree: WorkTree, git: Git, standingIn: string): Promise<string | undefined> {
  const { path: patterns = [], 'pointer-files': pointerFiles = DEFAULT_POINTER_FILES } = await configuredPlaces(tree)
  const inPlace = patterns.length > 0 ? await namedBy(tree, git, patterns) : inDefaultPlaces(tree)
  const files = patterns.length + inPlace.length === 0 ? await pointedAt(tree, git, pointerFiles) : inPlace
  const active = files.length > 1 ? (await tree.tryReadText('.planning/active-workstream'))?.trim() : undefined
  const score = (path: string): number => {
    const folder = posix.dirname(path)
    if (folder !== '.' && `${standingIn}/`.startsWith(`${folder}/`)) return 4 + folder.length
    return folder === `.planning/workstreams/${active ?? ''}` ? 3 : folder === '.planning' ? 2 : Number(folder === '.')
  }
  return files.toSorted((left, right) => score(right) - score(left))[0]
}

async function configuredPlaces(tree: WorkTree): Promise<Pick<Options, 'path' | 'pointer-files'>> {
  const text = await tree.tryReadText(CONFIG_PATH)
  // The YAML parser alone would use up the time budget, so it is loaded only for a file that may set one of the two.
  if (text === undefined || !/\b(?:path|pointer-files)["']?\s*:/.test(text)) return {}
  return (await import('../settings/config-file')).parseConfig(text).options
}

async function namedBy(tree: WorkTree, git: Git, patterns: string[]): Promise<string[]> {
  const named = patterns.flatMap((pattern) =>
    tree.isFolder(pattern) ? tree.entries(pattern).filter(isNamedState) : [pattern],
  )
  if (named.every((path) => tree.isOnDisk(path))) return named
  const matchers = named.map((await import('../support/glob')).globMatcher)
  return [...(await trackedFiles(git)).keys()].filter((path) => matchers.some((matches) => matches(path)))
}

async function pointedAt(tree: WorkTree, git: Git, pointerFiles: string[]): Promise<string[]> {
  const mentions: { file: string; written: string }[] = []
  const isDefault = pointerFiles === DEFAULT_POINTER_FILES
  for (const file of isDefault ? pointerFiles : await namedBy(tree, git, pointerFiles)) {
    const prose = (await tree.tryReadText(file))?.replace(/^```[^]*?^```|<!--[^]*?-->|\w+:\/\/\S+/gm, '') ?? ''
    for (const [written] of prose.matchAll(/(?<![\w./-])(?:[\w./-]{1,200}\/)?state\.md(?!\w)/gi)) {
      mentions.push({ file, written })
    }
  }
  const paths = mentions.flatMap(({ file, written }) => [
    posix.join(posix.dirname(file), written),
    posix.join('.', written),
  ])
  const found = paths.filter((path) => !isOutside(path) && tree.isOnDisk(path))
  if (found.length > 0 || mentions.every(({ written }) => written.includes('/')) || !tree.isOnDisk('.git')) return found
  const tracked = [...(await trackedFiles(git)).keys()].filter((path) => isNamedState(path) && !isTemplate(path))
  return tracked.length === 1 ? tracked : []
}
