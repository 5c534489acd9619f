import { posix } from 'node:path'
import type { MissingPath } from '../facts/claims'
import { code, shortHash } from '../support/words'

/** What became of a path, with the evidence, and where it is to be found now. */
export function fateOf({ removal, existedAt, otherCase, namesake }: MissingPath): { fate: string; successor?: string } {
  if (otherCase !== undefined) {
    return { fate: `differs in letter case from the tracked ${code(otherCase)}`, successor: otherCase }
  }
  if (removal?.movedTo) {
    return { fate: `was moved to ${code(removal.movedTo)} in ${shortHash(removal.commit)}`, successor: removal.movedTo }
  }
  if (removal) return { fate: `was deleted in ${shortHash(removal.commit)}` }
  const hint = namesake === undefined ? '' : `; the only file of that name is ${code(namesake)}`
  if (existedAt !== undefined) {
    return {
      fate: `existed when this line was written (${shortHash(existedAt)}), and is gone${hint}`,
      successor: namesake,
    }
  }
  return { fate: `exists neither beside this file nor from the root${hint}`, successor: namesake }
}

export function linkFrom(file: string, target: string): string {
  return posix.relative(`/${posix.dirname(file)}`, `/${target}`).replaceAll(' ', '%20')
}
