import type { Commit } from '../../git/commits'
import type { Removal } from '../../git/removals'
import { PathIndex } from '../../project/path-index'
import type { Evidence } from '../../support/evidence'
import { isAtOrUnder } from '../../support/paths'
import { code, shortHash } from '../../support/words'
import type { Sources } from '../claim'
import type { PathReference } from './path-readings'

/** What became of a path that is not there. */
export interface Fate {
  /** The path as it was, and the commit that wrote the statement, if it existed then. */
  existed?: { path: string; at: string }
  removal?: Removal
  /** A tracked path that differs only in letter case. */
  otherCase?: string
  /** The only tracked file of that name. */
  namesake?: string
  /** Where it is now, if git shows that beyond doubt. */
  certain?: string
}

/** Only a path that existed when its statement was written is traced through history. */
export async function fateOf(
  { written, readings }: Omit<PathReference, 'statement'>,
  origin: Commit | undefined,
  { tree, history }: Sources,
): Promise<Fate> {
  const index = PathIndex.of(tree)
  const hints = {
    otherCase: readings.map((path) => index.inOtherCase(path)).find(Boolean),
    namesake: index.onlyNamesake(written),
  }
  if (!origin) return { ...hints, certain: hints.otherCase }
  const existed = await Promise.all(readings.map((path) => history.existedAt(origin.id, path)))
  const path = readings[existed.indexOf(true)]
  if (path === undefined) return { ...hints, certain: hints.otherCase }
  const removal = await history.removalOf(path, origin.id)
  // It may have moved again since.
  const movedTo =
    removal?.movedTo && (index.mayExist(removal.movedTo) ? removal.movedTo : index.onlyNamesake(removal.movedTo))
  // A folder has one successor only if all that it held went there.
  const held = removal?.movedTo
    ? [...(await history.former.deletedSince(origin.id)).keys()].filter((file) => isAtOrUnder(file, path))
    : []
  const isWhole =
    held.length > 0 && held.every((file) => tree.tracked.has(`${removal?.movedTo ?? ''}${file.slice(path.length)}`))
  return {
    ...hints,
    certain: hints.otherCase ?? (isWhole ? removal?.movedTo : undefined),
    existed: { path, at: origin.id },
    removal: removal && { ...removal, movedTo, isUntraced: removal.isUntraced === true || movedTo !== removal.movedTo },
  }
}

/** In words that follow the path's name, with where it is to be found now. */
export function describeFate(
  { removal, existed, otherCase, namesake }: Fate,
  path?: string,
): {
  what: string
  evidence: Evidence[]
  successor?: string
} {
  if (otherCase !== undefined) {
    const evidence = [{ note: 'tracked in another letter case', path: otherCase }]
    return { what: `differs in letter case from the tracked ${code(otherCase)}`, evidence, successor: otherCase }
  }
  const then = existed ? [{ note: 'existed when this was written', commit: existed.at, path: existed.path }] : []
  if (removal) {
    const { commit, movedTo, isUntraced } = removal
    const how = isUntraced ? 'moved or deleted' : 'deleted'
    return {
      what: `was ${movedTo ? `moved to ${code(movedTo)}` : how} in ${shortHash(commit)}`,
      evidence: [{ note: movedTo ? 'moved' : how, commit, path: movedTo }, ...then],
      successor: movedTo,
    }
  }
  const hint = namesake === undefined ? '' : `; the only one of that name is ${code(namesake)}`
  const absence = existed
    ? `existed when this line was written (${shortHash(existed.at)}), and is gone`
    : "was not found, either beside this file or from the repository's root"
  return {
    what: absence + hint,
    evidence: [{ note: 'not in the work tree', path: existed?.path ?? path }, ...then],
    successor: namesake,
  }
}
