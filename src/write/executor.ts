import { mkdirSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { Failure, Refusal, systemCodeOf } from '../support/failure'
import { code } from '../support/words'
import { commitToDisk } from './disk'
import { readIfPresent, realTarget, sameBytes } from './target'
import { acquireLock, type Lock } from './lock'

/** What should be true of a whole file afterwards. Paths are from the root of the write. */
export type FileIntent =
  | { kind: 'create'; path: string; content: string | Buffer }
  | {
      kind: 'replace'
      path: string
      content: string | Buffer
      /** The bytes that the new content was derived from. If the file holds others, it is left alone. */
      expected?: Buffer
    }
  | { kind: 'remove'; path: string }

/** Applies the intents in order. If one fails, those before it are undone. */
export type CommitFiles = (intents: readonly FileIntent[]) => void

export function writeFiles(root: string, intents: readonly FileIntent[]): Promise<void> {
  return withSystemFailures(intents[0]?.path ?? '.', () => commitAll(root, intents, undefined))
}

/** Runs `work` while holding the lock of one path, for writes that depend on what was read. */
export function withLock<Result>(
  root: string,
  path: string,
  work: (commit: CommitFiles) => Result | Promise<Result>,
): Promise<Result> {
  return withSystemFailures(path, async () => {
    const file = realTarget(root, path)
    mkdirSync(dirname(file), { recursive: true })
    const lock = await acquireLock(file, path)
    try {
      return await work((intents) => commitAll(root, intents, lock))
    } finally {
      lock.release()
    }
  })
}

function commitAll(root: string, intents: readonly FileIntent[], lock: Lock | undefined): void {
  const undo: (() => void)[] = []
  for (const intent of intents) {
    try {
      commitOne(root, intent, lock, undo)
    } catch (error) {
      // Stop at the first undo that fails: if the state file still lacks a text, the archive must keep it.
      try {
        for (const step of undo.reverse()) step()
      } catch {
        throw new Failure(
          'write-failed',
          `${code(intent.path)} could not be written, nor the write undone.`,
          'See what changed with `git status`.',
        )
      }
      throw asFailure(error, intent.path)
    }
  }
}

function commitOne(root: string, intent: FileIntent, lock: Lock | undefined, undo: (() => void)[]): void {
  const { path } = intent
  const file = realTarget(root, path)
  const before = readIfPresent(file)
  const wanted = intent.kind === 'remove' ? undefined : Buffer.from(intent.content)
  if (intent.kind === 'create' && before) {
    throw new Refusal('already-exists', `${code(path)} already exists.`, 'Move it away, then try again.')
  }
  if (intent.kind === 'replace' && intent.expected && !sameBytes(before, intent.expected)) throw changedMeanwhile(path)
  if (sameBytes(before, wanted)) return
  refuseIfReadOnly(file, path)

  // Checked again at the last moment: an editor takes no lock, and another writer may have taken over ours.
  const replace = (old: Buffer | undefined, next: Buffer | undefined, held?: Lock): void =>
    commitToDisk(file, path, next, () => {
      if (held?.isHeld() === false || !sameBytes(readIfPresent(file), old)) throw changedMeanwhile(path)
    })
  replace(before, wanted, lock)
  const onDisk = readIfPresent(file)
  undo.push(() => replace(onDisk, before))
  if (!sameBytes(onDisk, wanted)) {
    throw new Refusal(
      'not-verified',
      `${code(path)} did not read back as it was written.`,
      'Check the disk, and whatever else writes this file.',
    )
  }
}

function changedMeanwhile(path: string): Refusal {
  return new Refusal(
    'changed-meanwhile',
    `Something else changed ${code(path)} during the write.`,
    'Its change was kept. Run the command again.',
    { path },
  )
}

async function withSystemFailures<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    throw asFailure(error, path)
  }
}

function asFailure(error: unknown, path: string): unknown {
  const cause = systemCodeOf(error)
  if (error instanceof Failure || cause === undefined) return error
  const help = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(cause)
    ? 'Free some disk space'
    : 'Check the path, and the permissions of its folder'
  return new Failure('write-failed', `${code(path)} could not be written (${cause}).`, `${help}, then try again.`, {
    path,
  })
}

/** A rename would replace a read-only file without complaint, but its owner asked for it to stay. */
function refuseIfReadOnly(file: string, shownPath: string): void {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode
  if (mode !== undefined && (mode & 0o222) === 0) {
    throw new Refusal('read-only', `${code(shownPath)} is read-only.`, 'Make it writable, then try again.', {
      path: shownPath,
    })
  }
}
