import { posix } from 'node:path'
import { remember } from '../support/collections'
import { isSetAside } from './state-names'
import type { WorkTree } from './work-tree'

export interface PackageJson {
  name?: unknown
  version?: unknown
  bin?: unknown
  scripts?: object
}

/** Empty where the text is no JSON object. */
export function packageJson(text: string): PackageJson {
  try {
    return { ...(JSON.parse(text) as PackageJson) }
  } catch {
    return {}
  }
}

type Kind = (path: string) => boolean

const manifestsByTree = new WeakMap<WorkTree, Map<Kind, Promise<Map<string, string>>>>()

/** The text of each tracked file of one kind, by path. */
export function readManifests(tree: WorkTree, isManifest: Kind): Promise<Map<string, string>> {
  const byKind = remember(manifestsByTree, tree, () => new Map<Kind, Promise<Map<string, string>>>())
  return remember(byKind, isManifest, async () => {
    const paths = [...tree.tracked.keys()].filter((path) => isManifest(path) && !path.includes('node_modules/'))
    return new Map(await Promise.all(paths.map(async (path) => [path, (await tree.tryReadText(path)) ?? ''] as const)))
  })
}

const isProgramManifest: Kind = (path) =>
  /(?:^|\/)(?:package\.json|pyproject\.toml|Cargo\.toml|go\.mod)$/.test(path) && !isSetAside(path)

/** The names of the commands that the project installs. */
export async function ownPrograms(tree: WorkTree): Promise<Set<string>> {
  const names = [...(await readManifests(tree, isProgramManifest))].flatMap(([path, text]) => {
    if (path.endsWith('.json')) {
      const { bin, name } = packageJson(text)
      return typeof bin === 'string' ? [posix.basename(String(name))] : Object.keys(bin ?? {})
    }
    if (path.endsWith('go.mod')) {
      return [
        ...(/(?<=^module .*\/)[a-z][\w-]+(?=(?:\/v\d+)?\s*$)/m.exec(text) ?? []),
        ...tree.entries(posix.join(posix.dirname(path), 'cmd')).map((folder) => posix.basename(folder)),
      ]
    }
    const tables = text.split(/^(?=\[)/m)
    return [
      ...tables
        .filter((table) => /^\[[\w.]+\.scripts\]/.test(table))
        .flatMap((table) => table.match(/(?<=^"?)[\w-]+(?="? *=)/gm) ?? []),
      ...tables
        .filter((table) => /^\[(?:package|\[bin\])\]/.test(table))
        .flatMap((table) => table.match(/(?<=^name *= *")[\w-]+/gm) ?? []),
    ]
  })
  return new Set(names)
}
