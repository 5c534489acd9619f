// The only writes that bypass the executor. They go to a temporary folder, which holds only copies.
import { constants, copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { Failure, systemCodeOf } from '../support/failure'
import { code } from '../support/words'

/** Paths count from the root. */
export interface FilesToCopy {
  root: string
  files: string[]
  emptyFolders: string[]
  symlinks: { path: string; target: string }[]
}

/** Gives `work` a scratch folder that has the files in its subfolder `name`. */
export function withScratchCopy<Result>(
  source: FilesToCopy,
  name: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder((folder) => {
    explainingFailure(() => copy(source, join(folder, name)))
    return work(folder)
  })
}

/** Gives `work` a private temporary folder, and removes it afterwards. */
export async function withScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = explainingFailure(() => realpathSync.native(mkdtempSync(join(tmpdir(), 'statefresh-'))))
  try {
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

function copy({ root, files, emptyFolders, symlinks }: FilesToCopy, to: string): void {
  const parents = [...files, ...symlinks.map(({ path }) => path)].map((path) => dirname(path))
  for (const folder of new Set(['.', ...parents, ...emptyFolders])) mkdirSync(join(to, folder), { recursive: true })
  for (const path of files) copyFileSync(join(root, path), join(to, path), constants.COPYFILE_FICLONE)
  // Made anew, since the original may be absolute and lead back into the repository.
  for (const { path, target } of symlinks) symlinkSync(relative(dirname(path), target) || '.', join(to, path))
}

function explainingFailure<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw new Failure(
      'write-failed',
      `The tracked files could not be copied to ${code(tmpdir())} (${systemCodeOf(error) ?? 'unknown cause'}).`,
      'Check that they can be read, and set `TMPDIR` to a folder that has room for them.',
    )
  }
}
