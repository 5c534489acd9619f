import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { INDEX } from '../git/blobs'
import type { TrackedFile } from '../git/files'
import type { Repository } from '../git/repository'
import { decodeText } from '../support/encoding'
import { Failure, systemCodeOf } from '../support/failure'
import { isOutside, toRepositoryPath } from '../support/paths'
import { code, shellWord } from '../support/words'

export interface TextFile {
  text: string
  /** Where the content lives, after any symlinks. */
  realPath: string
  /** Git has been told to overlook edits to it, so they will never be committed. */
  isOverlooked?: boolean
}

// Far above the parser's limit, so that an oversized file still gets its size findings.
const MOST_BYTES_READ = 64 * 1024 * 1024

/** The checked-out files, by their paths from the root. Nothing is read from outside it. */
export class WorkTree {
  readonly root: string

  constructor(
    root: string,
    readonly tracked: ReadonlyMap<string, TrackedFile> = new Map(),
    private readonly repository?: Repository,
    private readonly assumed?: ReadonlyMap<string, string>,
  ) {
    this.root = realpathSync.native(root)
  }

  /** Tracked, or on disk. */
  has(path: string): boolean {
    return this.tracked.has(path) || this.isOnDisk(path)
  }

  /** On disk, or left off it by a sparse checkout: not merely tracked and deleted. */
  hasContent(path: string): boolean {
    return this.isOnDisk(path) || this.tracked.get(path)?.sparse === true
  }

  isOnDisk(path: string): boolean {
    return unlessItFails(() => lstatSync(join(this.root, path), { throwIfNoEntry: false })) !== undefined
  }

  isLink(path: string): boolean {
    return unlessItFails(() => lstatSync(join(this.root, path)).isSymbolicLink()) ?? false
  }

  isFolder(path: string): boolean {
    return unlessItFails(() => statSync(join(this.root, path), { throwIfNoEntry: false }))?.isDirectory() ?? false
  }

  /** On disk, or left off it by a sparse checkout. */
  hasFolder(path: string): boolean {
    return this.isFolder(path) || [...this.tracked].some(([file, { sparse }]) => sparse && file.startsWith(`${path}/`))
  }

  /** Where a path leads, after any symlinks. One that is not on disk stays as it is. */
  realPathOf(path: string): string {
    return unlessItFails(() => toRepositoryPath(this.root, realpathSync.native(join(this.root, path))) || '.') ?? path
  }

  /** The paths of a folder's entries on disk. */
  entries(folder: string): string[] {
    const names = unlessItFails(() => readdirSync(join(this.root, folder))) ?? []
    return names.map((name) => posix.join(folder, name)).sort()
  }

  /** Undefined where there is no such file. Throws `unreadable-file` where there is one that cannot be read as text. */
  async read(path: string): Promise<TextFile | undefined> {
    if (isOutside(path)) throw unreadable(path, 'is outside the repository', 'Name a file inside the repository.')
    if (!this.has(path)) return undefined
    const { bytes, realPath } = this.isOnDisk(path) ? this.readFromDisk(path) : await this.readFromIndex(path)
    const text = this.assumed?.get(path) ?? decodeText(bytes)
    if (text === undefined) {
      throw unreadable(path, 'is not text', 'Save it as UTF-8, or as UTF-16 with a byte order mark.')
    }
    return { text, realPath, isOverlooked: this.tracked.get(realPath)?.overlooked }
  }

  /** For files that are optional, and of no use unless they can be read. */
  async tryReadText(path: string): Promise<string | undefined> {
    return (await this.read(path).catch(() => undefined))?.text
  }

  private readFromDisk(path: string): { bytes: Buffer; realPath: string } {
    try {
      const absolute = realpathSync.native(join(this.root, path))
      const realPath = toRepositoryPath(this.root, absolute)
      if (realPath.split('/').includes('.git')) {
        throw unreadable(path, "is in git's own folder", 'Name a file of the work tree.')
      }
      if (isOutside(realPath)) {
        throw unreadable(
          path,
          'is reached through a symlink that leaves the repository',
          'Commit the file itself instead of the link.',
        )
      }
      const stats = statSync(absolute)
      if (!stats.isFile()) throw unreadable(path, 'is not a regular file', 'Name a text file.')
      if (stats.size > MOST_BYTES_READ) throw unreadable(path, 'is over 64 MiB', 'Shorten it to under 2 MiB.')
      return { bytes: readFileSync(absolute), realPath }
    } catch (error) {
      const cause = systemCodeOf(error)
      if (error instanceof Failure || cause === undefined) throw error
      if (cause === 'ENOENT' || cause === 'ELOOP') {
        throw unreadable(path, 'is a broken symlink', 'Point it at a file in the repository.')
      }
      throw unreadable(path, `cannot be read (${cause})`, 'Check its permissions.')
    }
  }

  private async readFromIndex(path: string): Promise<{ bytes: Buffer; realPath: string }> {
    const entry = this.tracked.get(path)
    const blob = entry?.sparse && entry.kind === 'file' ? await this.repository?.blobs.at(INDEX, path) : undefined
    if (blob) return { bytes: blob.bytes, realPath: path }
    throw unreadable(
      path,
      'is tracked, but is not on disk',
      `Bring it back with ${code(`git restore ${shellWord(`:/${path}`)}`)}, or remove it for good with ${code(`git rm ${shellWord(`:/${path}`)}`)}.`,
    )
  }
}

function unreadable(path: string, cause: string, help: string): Failure {
  return new Failure('unreadable-file', `${code(path)} ${cause}.`, help, { path })
}

function unlessItFails<Result>(look: () => Result): Result | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}
