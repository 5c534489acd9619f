import { posix } from 'node:path'
import type { WorkTree } from '../project/work-tree'

export const DEFAULT_PLACES = ['STATE.md', '.planning/STATE.md', '.planning/workstreams/*/STATE.md']

export function isInDefaultPlace(path: string): boolean {
  return /^(?:\.planning\/(?:workstreams\/[^/]+\/)?)?state\.md$/i.test(path)
}

export function isNamedState(path: string): boolean {
  return /(?:^|\/)state\.md$/i.test(path)
}

export function isTemplate(path: string): boolean {
  return /(?:^|[/._-])(?:templates?|examples?|samples?|fixtures?|node_modules)[/._-]/i.test(path)
}

/** Someone else's, or no longer in use. */
export function isSetAside(path: string): boolean {
  // `packages/template-engine` is no template.
  const rest = path.replace(/(?:^|\/)(?:packages|services|apps|crates|libs)\/\w+-[\w-]+(?=\/)/, '')
  return (
    isTemplate(rest) || /(?:^|[/._-])(?:archived?s?|backups?|vendor(?:ed)?|third[_-]?party|testdata)[/._-]/i.test(rest)
  )
}

export function inDefaultPlaces(tree: WorkTree): string[] {
  const childrenNamed = (folder: string, name: string): string[] =>
    tree.entries(folder).filter((path) => posix.basename(path).toLowerCase() === name)
  const planning = childrenNamed('.', '.planning')
  const workstreams = planning
    .flatMap((folder) => childrenNamed(folder, 'workstreams'))
    .flatMap((folder) => tree.entries(folder))
  const onDisk = ['.', ...planning, ...workstreams].flatMap((folder) => childrenNamed(folder, 'state.md'))
  return [...new Set([...[...tree.tracked.keys()].filter(isInDefaultPlace), ...onDisk])]
}
