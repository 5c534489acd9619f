import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { Refusal } from '../support/failure'
import { isGitsOwn, isOutside, toRepositoryPath } from '../support/paths'
import { code } from '../support/words'

/** Where a write to the path would land, after symlinks. It is refused if that is outside the root. */
export function realTarget(root: string, path: string): string {
  const target = realPathOf(resolve(root, path))
  const fromRoot = toRepositoryPath(realPathOf(root), target)
  if (!isOutside(fromRoot) && !isGitsOwn(fromRoot)) return target
  throw new Refusal(
    'outside-repository',
    `${code(path)} leads outside the work tree.`,
    'Name a file inside it, or remove the symlink on the way.',
  )
}

function realPathOf(path: string): string {
  const exists = lstatSync(path, { throwIfNoEntry: false }) !== undefined
  return exists || dirname(path) === path ? realpathSync.native(path) : join(realPathOf(dirname(path)), basename(path))
}

export function readIfPresent(file: string): Buffer | undefined {
  return statSync(file, { throwIfNoEntry: false }) ? readFileSync(file) : undefined
}

export function sameBytes(left: Buffer | undefined, right: Buffer | undefined): boolean {
  return left && right ? left.equals(right) : left === right
}
