import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { systemCodeOf } from '../support/failure'

export function temporaryPath(file: string, pid: number): string {
  return join(dirname(file), `.${basename(file)}.${pid}.tmp`)
}

/**
 * The only raw write. The bytes reach the disk under another name first, so that a crash at any point leaves the
 * old content or the new, whole. Without bytes, the file is removed. `confirm` is called at the last moment, and may throw.
 */
export function commitToDisk(file: string, bytes: Buffer | undefined, confirm: () => void): void {
  if (!bytes) {
    confirm()
    rmSync(file, { force: true })
    return
  }
  const temporary = temporaryPath(file, process.pid)
  const existing = statSync(file, { throwIfNoEntry: false })
  mkdirSync(dirname(file), { recursive: true })
  try {
    rmSync(temporary, { force: true })
    writeDurably(temporary, bytes, existing)
    confirm()
    if (existing) renameSync(temporary, file)
    else placeWithoutOverwriting(temporary, file)
  } finally {
    rmSync(temporary, { force: true })
  }
}

function writeDurably(path: string, bytes: Buffer, model: Stats | undefined): void {
  const descriptor = openSync(path, 'wx', model?.mode)
  try {
    writeFileSync(descriptor, bytes)
    if (model && process.getuid?.() === 0) fchownSync(descriptor, model.uid, model.gid)
    // The mode given to `open` is cut by the umask.
    if (model) fchmodSync(descriptor, model.mode)
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

function placeWithoutOverwriting(temporary: string, file: string): void {
  try {
    linkSync(temporary, file)
  } catch (error) {
    if (systemCodeOf(error) === 'EEXIST') throw error
    // Some file systems have no hard links.
    renameSync(temporary, file)
  }
}
