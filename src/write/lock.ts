// GSD's lock protocol, so that both tools can write one file side by side.
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Refusal, systemCodeOf } from '../support/failure'
import { code } from '../support/words'
import { isBusy, temporaryPath } from './disk'

const RETRY_MS = 200
const GIVE_UP_MS = 30_000
const STEAL_UNSIGNED_AFTER_MS = 1000
const STEAL_LIVE_AFTER_MS = 60_000

export interface Lock {
  /** False once another writer has judged the lock abandoned, and removed it. */
  isHeld: () => boolean
  release: () => void
}

interface Holder {
  pid?: number
  ageMs: number
  /** Tells this lock file from a later one at the same path. */
  identity: string
}

export async function acquireLock(file: string, shownPath: string): Promise<Lock> {
  const path = `${file}.lock`
  const deadline = Date.now() + GIVE_UP_MS
  while (!createExclusively(path, String(process.pid))) {
    for (const suffix of ['.lock', '.lock.claim']) refuseUnlessRegular(file + suffix, shownPath + suffix)
    const holder = holderOf(path)
    if (Date.now() > deadline) {
      const message = `Another writer (process ${holder?.pid ?? 'unknown'}) has held the lock on ${code(shownPath)} for over 30 s.`
      throw new Refusal(
        'locked',
        message,
        `Try again once it is done. If nothing is writing, delete ${code(`${shownPath}.lock`)}.`,
      )
    }
    // The jitter keeps a crowd of waiters from waking together.
    if (!holder || !isAbandoned(holder) || !steal(file, holder)) await sleep(RETRY_MS * (0.25 + Math.random()))
  }
  const isHeld = (): boolean => holderOf(path)?.pid === process.pid
  const release = (): void => {
    if (isHeld()) rmSync(path, { force: true })
  }
  return { isHeld, release }
}

function refuseUnlessRegular(path: string, shownPath: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats || stats.isFile()) return
  const message = `${code(shownPath)} is ${stats.isSymbolicLink() ? 'a symlink' : 'not a regular file'}, so it cannot serve as a lock.`
  throw new Refusal('locked', message, 'Delete it, then try again.')
}

function createExclusively(path: string, body: string): boolean {
  try {
    writeFileSync(path, body, { flag: 'wx' })
    return true
  } catch (error) {
    if (systemCodeOf(error) === 'EEXIST') return false
    // On a full disk the file may exist, empty.
    if (lstatSync(path, { throwIfNoEntry: false })?.size === 0) rmSync(path, { force: true })
    throw error
  }
}

function holderOf(path: string): Holder | undefined {
  let descriptor: number | undefined
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW)
    const { ino, mtimeMs } = fstatSync(descriptor)
    const body = readFileSync(descriptor, 'utf8').trim()
    return {
      pid: /^[1-9]\d{0,8}$/.test(body) ? Number(body) : undefined,
      ageMs: Date.now() - mtimeMs,
      identity: `${ino} ${mtimeMs} ${body}`,
    }
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') return undefined
    throw error
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

function isAbandoned({ pid, ageMs }: Holder): boolean {
  return pid === undefined ? ageMs > STEAL_UNSIGNED_AFTER_MS : ageMs > STEAL_LIVE_AFTER_MS || !isAlive(pid)
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return systemCodeOf(error) === 'EPERM'
  }
}

/** Removes an abandoned lock. A second lock file keeps two waiters from doing so at once and removing a new one. */
function steal(file: string, holder: Holder): boolean {
  const [path, claim] = [`${file}.lock`, `${file}.lock.claim`]
  if (!createExclusively(claim, String(process.pid))) {
    const thief = holderOf(claim)
    if (thief && isAbandoned(thief) && holderOf(claim)?.identity === thief.identity) rmSync(claim, { force: true })
    return false
  }
  try {
    if (holderOf(path)?.identity !== holder.identity) return false
    if (holder.pid !== undefined) rmSync(temporaryPath(file, holder.pid), { force: true })
    const stolen = `${path}.${process.pid}.stolen`
    renameSync(path, stolen)
    rmSync(stolen, { force: true })
    return true
  } catch (error) {
    // The caller waits, and looks at the lock afresh.
    if (systemCodeOf(error) === 'ENOENT' || isBusy(error)) return false
    throw error
  } finally {
    rmSync(claim, { force: true })
  }
}
