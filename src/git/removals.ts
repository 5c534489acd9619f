import { groupBy } from '../support/collections'
import { isAtOrUnder } from '../support/paths'
import { pathsChangedBy } from './changes'
import { editsTo } from './commits'
import { isSameFile } from './likeness'
import type { Repository } from './repository'

export interface Removal {
  commit: string
  /** Where it went, if it was moved. */
  movedTo?: string
  /** It was moved, but where it is now cannot be told. */
  isUntraced?: boolean
}

// Git pairs files by content, so it pairs these at random.
const EMPTY_BLOB =
  /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/

/** The commit that last deleted or moved each file or folder, from three processes however many there are. */
export async function findRemovals(
  { git, blobs }: Pick<Repository, 'git' | 'blobs'>,
  revisions: string[],
  paths: readonly string[],
): Promise<Map<string, Removal>> {
  const changed = [...(await pathsChangedBy(git, await editsTo(git, revisions, paths)))]

  const lastTouches = paths.flatMap(
    (path) => changed.find(([, files]) => files.some((file) => isAtOrUnder(file, path)))?.[0] ?? [],
  )
  if (lastTouches.length === 0) return new Map()

  const args = ['diff-tree', '--stdin', '-r', '-z', '--raw', '--no-abbrev', '-M', '--diff-filter=DR']
  const output = await git.text(args, {
    input: `${changed.flatMap(([commit]) => (lastTouches.includes(commit) ? [commit] : [])).join('\n')}\n`,
  })
  const removals = new Map<string, Promise<Removal>>()
  for (const [commit, departures] of groupBy(parseDepartures(output), ({ commit: id }) => id)) {
    const byContent = groupBy(departures, ({ blob }) => blob)
    const isTelling = ({ blob }: Departure): boolean => !EMPTY_BLOB.test(blob) && byContent.get(blob)?.length === 1

    async function removalOf(path: string, own: Departure[]): Promise<Removal> {
      const { from = '', to } = own.find(isTelling) ?? {}
      const [before = '', after = ''] =
        to !== undefined && from === path
          ? await Promise.all([blobs.textAt(`${commit}^`, from), blobs.textAt(commit, to)])
          : []
      // A folder's successor is borne out by all its files.
      const isBorneOut = from !== path || isSameFile({ path: from, text: before }, { path: to ?? '', text: after })
      const rest = from.slice(path.length)
      const movedTo = isBorneOut && to?.endsWith(rest) ? to.slice(0, to.length - rest.length) : undefined
      return { commit, movedTo, isUntraced: movedTo === undefined && own.some((file) => file.to !== undefined) }
    }
    for (const path of paths.filter((candidate) => !removals.has(candidate))) {
      const own = departures.filter(({ from }) => isAtOrUnder(from, path))
      if (own.length > 0) removals.set(path, removalOf(path, own))
    }
  }
  return new Map(await Promise.all([...removals].map(async ([path, removal]) => [path, await removal] as const)))
}

interface Departure {
  commit: string
  blob: string
  from: string
  to?: string
}

function parseDepartures(output: string): Departure[] {
  let commit = ''
  const entries = output.matchAll(
    /([0-9a-f]{40,64})\0|:\d+ \d+ (\w+) \w+ (?:D\0([^\0]*)\0|R\d+\0([^\0]*)\0([^\0]*)\0)/g,
  )
  return [...entries].flatMap(([, id, blob, deleted, from = '', to]) => {
    commit = id ?? commit
    return blob === undefined ? [] : [{ commit, blob, from: deleted ?? from, to }]
  })
}
