// What `dead-link` and `dead-path` share: reading a path, and finding out what became of it.
import type { Commit } from '../git/commits'
import type { Removal } from '../git/removals'
import { resolveFrom } from '../markdown/links'
import { PathIndex } from '../project/path-index'
import type { WorkTree } from '../project/work-tree'
import type { Evidence } from '../support/evidence'
import { isOutside } from '../support/paths'
import { code, printable, shortHash } from '../support/words'
import type { Claim, Sources } from './claim'

/** A claim that some path exists. */
export interface PathReference extends Claim {
  written: string
  /** The paths that it may mean: from the file, and from the root. */
  readings: string[]
}

/** What became of a path that is not there. */
export interface Fate {
  /** The commit that wrote the statement, if the path existed then. */
  existedAt?: string
  removal?: Removal
  /** A tracked path that differs only in letter case. */
  otherCase?: string
  /** The only tracked file of that name. */
  namesake?: string
}

const PLACEHOLDER =
  /[<>{}*$%|…]|\.\.\.|(?:^|\/)path\/to\/|^(?:url|link|path|todo|tbd|here)$|\b(?:your|xxx?|nnn?|yyyy)\b/i
const ELSEWHERE =
  /^~|^\/(?:home|Users|tmp|mnt|var|opt|root|etc|usr|workspaces?)\/|^[a-z]:[\\/]|^(?:www\.|[\w.-]+\.(?:com|org|net|io|dev|app|ai)(?:\/|$))|@.*\.\w+$/i
export const LINE_SUFFIX = /(?::\d+(?:[-:,]\d+)*|#L\d+(?:-L?\d+)?)$/

/** None where the text is no path of this repository. */
export function referenceTo(written: string, claim: Claim, file: string): PathReference[] {
  if (printable(written) !== written || PLACEHOLDER.test(written) || ELSEWHERE.test(written)) return []
  const readings = [...new Set([resolveFrom(file, written), resolveFrom('.', written)])].filter(
    (path) => !isOutside(path),
  )
  return readings.length > 0 ? [{ ...claim, written, readings }] : []
}

export function mayExist(tree: WorkTree, paths: string[]): boolean {
  return paths.some((path) => tree.tracked.has(path)) || paths.some((path) => PathIndex.of(tree).mayExist(path))
}

export async function isIgnored({ readings }: PathReference, { history }: Sources): Promise<boolean> {
  return (await Promise.all(readings.map((path) => history.isIgnored(path)))).includes(true)
}

/** Only a path that existed when its statement was written is traced through history. */
export async function fateOf(
  { written, readings }: PathReference,
  origin: Commit | undefined,
  { tree, history }: Sources,
): Promise<Fate> {
  const index = PathIndex.of(tree)
  const hints = {
    otherCase: readings.map((path) => index.inOtherCase(path)).find(Boolean),
    namesake: index.onlyNamesake(written),
  }
  if (!origin) return hints
  const existed = await Promise.all(readings.map((path) => history.existedAt(origin.id, path)))
  const path = readings[existed.indexOf(true)]
  if (path === undefined) return hints
  const removal = await history.removalOf(path, origin.id)
  // It may have moved again since.
  const movedTo =
    removal?.movedTo && (index.mayExist(removal.movedTo) ? removal.movedTo : index.onlyNamesake(removal.movedTo))
  return { ...hints, existedAt: origin.id, removal: removal && { ...removal, movedTo } }
}

/** In words that follow the path's name, with where it is to be found now. */
export function describeFate({ removal, existedAt, otherCase, namesake }: Fate): {
  what: string
  evidence: Evidence[]
  successor?: string
} {
  if (otherCase !== undefined) {
    const evidence = [{ note: 'tracked in another letter case', path: otherCase }]
    return { what: `differs in letter case from the tracked ${code(otherCase)}`, evidence, successor: otherCase }
  }
  const existed = existedAt === undefined ? [] : [{ note: 'existed when this was written', commit: existedAt }]
  if (removal) {
    const { commit, movedTo } = removal
    return {
      what: `was ${movedTo ? `moved to ${code(movedTo)}` : 'deleted'} in ${shortHash(commit)}`,
      evidence: [{ note: movedTo ? 'moved' : 'deleted', commit, path: movedTo }, ...existed],
      successor: movedTo,
    }
  }
  const hint = namesake === undefined ? '' : `; the only file of that name is ${code(namesake)}`
  const absence =
    existedAt === undefined
      ? 'exists neither beside this file nor from the root'
      : `existed when this line was written (${shortHash(existedAt)}), and is gone`
  return { what: absence + hint, evidence: [{ note: 'not in the work tree' }, ...existed], successor: namesake }
}
