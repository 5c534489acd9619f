import { isAtOrUnder } from '../support/paths'
import { pathsChangedBy } from './changes'
import { literal, type Git } from './git'

export interface Removal {
  commit: string
  /** Where it went, if it was moved. */
  movedTo?: string
}

/** The ids of those `<commit>:<path>` names that are a file or a folder. */
export async function objectIds(git: Git, asked: readonly string[]): Promise<Map<string, string>> {
  const names = asked.filter((name) => !/[\r\n]/.test(name))
  if (names.length === 0) return new Map()
  const output = await git.text(['cat-file', '--batch-check=%(objectname)'], { input: `${names.join('\n')}\n` })
  const ids = output.split('\n')
  return new Map(
    names.map((name, index) => [name, ids[index] ?? ''] as const).filter(([, id]) => /^[0-9a-f]+$/.test(id)),
  )
}

/** The commit that last deleted or moved each file or folder, from three processes however many there are. */
export async function findRemovals(
  git: Git,
  revisions: string[],
  paths: readonly string[],
): Promise<Map<string, Removal>> {
  const listed = await git.text(
    ['rev-list', '--no-merges', '--full-history', '--date-order', ...revisions, '--stdin'],
    {
      input: `--\n${paths.map(literal).join('\n')}\n`,
    },
  )
  const changed = [...(await pathsChangedBy(git, listed.split('\n').filter(Boolean)))]

  const lastTouches = paths.flatMap(
    (path) => changed.find(([, files]) => files.some((file) => isAtOrUnder(file, path)))?.[0] ?? [],
  )
  if (lastTouches.length === 0) return new Map()

  const args = ['diff-tree', '--stdin', '-r', '-z', '--name-status', '-M', '--diff-filter=DR']
  const output = await git.text(args, {
    input: `${changed.flatMap(([commit]) => (lastTouches.includes(commit) ? [commit] : [])).join('\n')}\n`,
  })
  const removals = new Map<string, Removal>()
  let commit = ''
  for (const [, id, deleted, from, to] of output.matchAll(
    /([0-9a-f]{40,64})\0|D\0([^\0]*)\0|R\d+\0([^\0]*)\0([^\0]*)\0/g,
  )) {
    commit = id ?? commit
    const file = deleted ?? from ?? ''
    for (const path of paths.filter((candidate) => isAtOrUnder(file, candidate) && !removals.has(candidate))) {
      const rest = file.slice(path.length)
      removals.set(path, { commit, movedTo: to?.endsWith(rest) ? to.slice(0, to.length - rest.length) : undefined })
    }
  }
  return removals
}
