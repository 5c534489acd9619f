import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  linkSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Refusal, systemCodeOf } from '../support/failure'
import { code } from '../support/words'

const WAITS_MS = [10, 30, 100, 300, 600]

export function temporaryPath(file: string, pid: number): string {
  return join(dirname(file), `.${basename(file)}.${pid}.tmp`)
}

/**
 * The only raw write. The bytes reach the disk under another name first, so that a crash at any point leaves the
 * old content or the new, whole. Without bytes, the file is removed. `confirm` is called at the last moment, and may throw.
 */
export function commitToDisk(file: string, shownPath: string, bytes: Buffer | undefined, confirm: () => void): void {
  if (!bytes) {
    confirm()
    rmSync(file, { force: true })
    return
  }
  const temporary = temporaryPath(file, process.pid)
  const existing = statSync(file, { throwIfNoEntry: false })
  if (existing && existing.nlink > 1) refuseIfHardLinked(file, shownPath)
  mkdirSync(dirname(file), { recursive: true })
  try {
    rmSync(temporary, { force: true })
    writeDurably(temporary, shownPath, bytes, existing)
    if (existing) renameWithRetries(temporary, file, confirm)
    else placeWithoutOverwriting(temporary, file, confirm)
  } finally {
    rmSync(temporary, { force: true })
  }
}

/** A rename would leave the other names with the old content, and writing in place would not survive a crash. */
function refuseIfHardLinked(file: string, shownPath: string): void {
  const { ino, nlink } = statSync(file, { bigint: true })
  // A crash just after a file was created leaves its temporary name linked to it.
  const leftovers = readdirSync(dirname(file))
    .map((name) => join(dirname(file), name))
    .filter((path) => path === temporaryPath(file, Number(path.split('.').at(-2))))
    .filter((path) => lstatSync(path, { bigint: true, throwIfNoEntry: false })?.ino === ino)
  if (Number(nlink) - leftovers.length <= 1) return
  throw new Refusal(
    'hard-linked',
    `${code(shownPath)} has another hard link, which would keep the old content.`,
    'Make the other name a symlink or a copy, then try again.',
    { path: shownPath },
  )
}

function keepOwner(descriptor: number, shownPath: string, { uid, gid }: Stats): void {
  const made = fstatSync(descriptor)
  if (made.uid === uid && made.gid === gid) return
  try {
    fchownSync(descriptor, uid, gid)
  } catch (error) {
    // EINVAL is an owner that this user namespace does not map.
    if (!['EPERM', 'EINVAL'].includes(systemCodeOf(error) ?? '')) throw error
    throw new Refusal(
      'other-owner',
      `${code(shownPath)} belongs to user ${uid} and group ${gid}, which this user cannot keep.`,
      'Run the command as its owner, or take the file over with `chown`.',
      { path: shownPath },
    )
  }
}

function writeDurably(path: string, shownPath: string, bytes: Buffer, model: Stats | undefined): void {
  const descriptor = openSync(path, 'wx', model?.mode)
  try {
    writeFileSync(descriptor, bytes)
    if (model) keepOwner(descriptor, shownPath, model)
    // The mode given to `open` is cut by the umask.
    if (model) fchmodSync(descriptor, model.mode)
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

function placeWithoutOverwriting(temporary: string, file: string, confirm: () => void): void {
  confirm()
  try {
    linkSync(temporary, file)
  } catch (error) {
    if (systemCodeOf(error) === 'EEXIST') throw error
    // Some file systems have no hard links.
    renameWithRetries(temporary, file, confirm)
  }
}

/** On Windows a scanner or an indexer can hold a file for a moment. */
export function isBusy(error: unknown): boolean {
  return ['EPERM', 'EBUSY'].includes(systemCodeOf(error) ?? '')
}

/** `confirm` runs before each attempt, and may throw. */
function renameWithRetries(from: string, to: string, confirm: () => void): void {
  for (let attempt = 0; ; attempt++) {
    confirm()
    try {
      renameSync(from, to)
      return
    } catch (error) {
      const waitMs = WAITS_MS[attempt]
      if (waitMs === undefined || !isBusy(error)) throw error
      // The wait blocks, so that nothing else in this process can run between the steps of a write.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs)
    }
  }
}
