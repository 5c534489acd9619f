import { posix } from 'node:path'
import type { Break, Lookup } from '../../../repository/history/origin/breaking-commit'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import type { Evidence } from '../../../support/remark'
import { isRetiredTo } from '../../../repository/snapshot/source'
import { code, shortHash } from '../../../support/words'
import { evidenceOf } from './word-removal'

/** The result of looking for a path in a snapshot. For a missing one, it has hints at what may be meant. */
export interface PathLookup extends Lookup {
  /** A tracked path that differs only in letter case. */
  otherCase?: string
  /** The only file or folder of that name. */
  namesake?: string
  /** The topmost part of a path that is missing. */
  goneFrom?: (path: string) => string
}

/** What became of a path. */
export interface Fate {
  /** The rest of a sentence that starts with the path, such as "was deleted in 29f363e". */
  what: string
  evidence: Evidence[]
  /** A sentence that is the same for all paths that went together, so that their findings can be grouped. */
  cause?: string
  /** The path as it was. */
  former?: string
  /** Where git shows that it went, even if that is an archive. */
  movedTo?: string
  /** What to name instead, and whether git shows that beyond doubt. */
  successor?: string
  isCertain?: boolean
}

/** Undefined where git ignores the path, since a build may create it at any time. */
export async function lookUpMissing(snapshot: Snapshot, readings: string[]): Promise<PathLookup | undefined> {
  const [namesakes, ignored] = await Promise.all([
    snapshot.named(posix.basename(readings[0] ?? '')),
    Promise.all(readings.map((path) => snapshot.isIgnored(path))),
  ])
  if (ignored.includes(true)) return undefined
  const namesake = namesakes.find((other) => namesakes.length === 1 && !isRetiredTo(readings[0] ?? '', other))
  const otherCase = namesakes.find((other) => readings.some((path) => path.toLowerCase() === other.toLowerCase()))
  const goneFrom = (path: string): string =>
    snapshot.has(posix.dirname(path)) || !path.includes('/') ? path : goneFrom(posix.dirname(path))
  return { holds: false, places: readings, goneFrom, otherCase, namesake }
}

export function fateOf({ otherCase, namesake, places, goneFrom }: PathLookup, broken?: Break): Fate {
  const former = broken?.last.places?.[0]
  if (otherCase !== undefined) {
    const what = `differs in letter case from the tracked ${code(otherCase)}`
    const evidence = [{ note: 'tracked in another letter case', path: otherCase }]
    return { what, evidence, former, successor: otherCase, isCertain: true }
  }

  const missing = { note: 'not in the work tree', path: former ?? places?.[0] }
  const { to: movedTo, splitInto, mayHaveMoved, isCertain } = broken?.move ?? {}
  const to = splitInto ?? movedTo
  if (broken && (broken.commit ?? to) !== undefined) {
    const successor = to !== undefined && isRetiredTo(former ?? '', to) ? undefined : to
    const how = splitInto ? 'split' : to ? 'moved' : mayHaveMoved ? 'moved or deleted' : 'deleted'
    const where = successor ? code(splitInto ? `${successor}/` : successor) : 'what looks like an archive or a backup'
    const when = broken.commit === undefined ? 'in an uncommitted change' : `in ${shortHash(broken.commit)}`
    const what = `was ${to ? `${how} ${splitInto ? 'into' : 'to'} ${where}` : how} ${when}`
    const gone = former && (goneFrom?.(former) ?? former)
    return {
      what,
      evidence: [...(broken.commit ? [] : [missing]), ...evidenceOf(broken, { note: how, path: to })],
      cause: gone && `${code(gone)} ${splitInto ? what : `was ${fateOfFolder(gone, former, successor)} ${when}`}.`,
      former,
      movedTo: to,
      successor,
      isCertain,
    }
  }

  const hint = namesake === undefined ? '' : `; the only one of that name is ${code(namesake)}`
  const absence = broken
    ? `existed in ${shortHash(broken.heldAt)}, and is gone`
    : "was not found, either beside this file or from the repository's root"
  return {
    what: absence + hint,
    evidence: [missing, ...(broken ? evidenceOf(broken, missing) : [])],
    former,
    successor: namesake,
  }
}

/** What became of `gone`, the topmost folder that went with the path, or else the path itself. */
function fateOfFolder(gone: string, former: string, successor: string | undefined): string {
  const rest = former.slice(gone.length)
  return successor?.endsWith(rest)
    ? `moved to ${code(successor.slice(0, successor.length - rest.length))}`
    : 'moved or deleted'
}
