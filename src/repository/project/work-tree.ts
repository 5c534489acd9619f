import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs'
import { dirname, join, posix, resolve } from 'node:path'
import type { Inputs } from '../cache/inputs'
import { INDEX } from '../git/blobs'
import { blobIdsOf, filtersOf, ignoredAmong, ignoredEntries, untrackedFiles, type TrackedFile } from '../git/files'
import type { Repository } from '../git/repository'
import { Activity } from '../../support/activity'
import { batched } from '../../support/batch'
import { NO_CACHE, type Cache } from '../../support/cache'
import { remember } from '../../support/collections'
import { decodeText } from '../../support/encoding'
import { Failure, ifPossible, systemCodeOf, unlessItThrows } from '../../support/failure'
import { entriesByFolder, isGitsOwn, isOutside, toRepositoryPath, typedFrom } from '../../support/paths'
import { code, shellWord } from '../../support/words'

export interface TextFile {
  text: string
  bytes: Buffer
  /** Where the content lives, after any symlinks. */
  realPath: string
  /** Marked `assume-unchanged` or `skip-worktree`, so that edits to it are never committed. */
  isOverlooked?: boolean
}

// Far above the parser's limit, so that an oversized file still gets its size findings.
const MOST_BYTES_READ = 64 * 1024 * 1024

/**
 * The checked-out files, by their paths from the root, and the only way to read them.
 * Nothing is read or listed outside the root or in git's own folder. Only `readLocal` reads a file that git ignores.
 */
export class WorkTree {
  readonly root: string
  readonly cache: Cache
  readonly activity: Activity
  private readonly realFolders = new Map<string, boolean>()
  private readonly ignoreRules = batched(async (paths: readonly string[]) => {
    const ignored = this.repository && (await ignoredAmong(this.repository.git, paths))
    return paths.map((path) => ignored?.has(path) ?? false)
  })
  private sparseEntries?: Map<string, string[]>
  private untrackedPaths?: Promise<Set<string>>
  private ignoredPaths?: Promise<string[]>
  private withheldFiles?: Promise<Map<string, string>>

  constructor(
    root: string,
    readonly tracked: ReadonlyMap<string, TrackedFile> = new Map(),
    private readonly repository?: Repository,
    private readonly assumed?: ReadonlyMap<string, string>,
    readonly inputs?: Inputs,
  ) {
    this.root = realpathSync.native(root)
    this.cache = repository?.cache ?? NO_CACHE
    this.activity = repository?.git.activity ?? new Activity()
  }

  /** Tracked, or on disk. */
  has(path: string): boolean {
    return this.tracked.has(path) || this.isOnDisk(path)
  }

  /** On disk, or left off it by a sparse checkout: not merely tracked and deleted. */
  hasContent(path: string): boolean {
    return this.tracked.get(path)?.sparse === true || this.isOnDisk(path)
  }

  isOnDisk(path: string): boolean {
    return unlessItThrows(() => lstatSync(this.locate(path), { throwIfNoEntry: false })) !== undefined
  }

  isRegularFile(path: string): boolean {
    return unlessItThrows(() => lstatSync(this.locate(path)).isFile()) ?? false
  }

  isLink(path: string): boolean {
    return unlessItThrows(() => lstatSync(this.locate(path)).isSymbolicLink()) ?? false
  }

  /** The path that a symlink points at, which need not exist. Undefined for anything else. */
  linkTarget(path: string): string | undefined {
    const link = this.locate(path)
    const target = this.isLink(path) ? unlessItThrows(() => readlinkSync(link)) : undefined
    return target && (toRepositoryPath(this.root, resolve(dirname(link), target)) || '.')
  }

  /** On disk, or left off it by a sparse checkout. */
  isFolder(path: string): boolean {
    const stats = unlessItThrows(() => statSync(this.locate(path), { throwIfNoEntry: false }))
    return stats ? stats.isDirectory() && !this.leadsAway(path) : this.leftOffDisk().has(path)
  }

  /** Whether a symlink takes the path out of the work tree. */
  leadsAway(path: string): boolean {
    const realPath = this.realPathOf(path)
    return isOutside(realPath) || isGitsOwn(realPath)
  }

  /** Where a path leads, after any symlinks. One that is not on disk stays as it is. */
  realPathOf(path: string): string {
    return unlessItThrows(() => toRepositoryPath(this.root, realpathSync.native(this.locate(path))) || '.') ?? path
  }

  /** The paths of a folder's entries. */
  entries(folder: string): string[] {
    const names = this.isFolder(folder) ? (unlessItThrows(() => readdirSync(this.locate(folder))) ?? []) : []
    const onDisk = names.map((name) => posix.join(folder, name))
    return [...new Set([...onDisk, ...(this.leftOffDisk().get(folder) ?? [])])].sort()
  }

  /** The files that are neither tracked nor ignored. */
  untracked(): Promise<ReadonlySet<string>> {
    this.inputs?.addUnknown()
    const listing = async (): Promise<Set<string>> =>
      new Set(this.repository ? await untrackedFiles(this.repository.git, '.') : [])
    return (this.untrackedPaths ??= listing())
  }

  /** What git ignores. A folder that it ignores whole is one entry, which ends in `/`. */
  ignored(): Promise<readonly string[]> {
    this.inputs?.addUnknown()
    return (this.ignoredPaths ??= this.repository ? ignoredEntries(this.repository.git) : Promise.resolve([]))
  }

  /**
   * The files whose text on disk is not what git stores, and may be secret. Each comes with its filter, such as
   * `git-crypt`, or with `overlooked` for an edit that git was told never to commit.
   */
  withheld(): Promise<ReadonlyMap<string, string>> {
    return (this.withheldFiles ??= this.findWithheld())
  }

  /** Undefined where there is no such file. Throws where there is one that git ignores, or that cannot be read as text. */
  read(path: string): Promise<TextFile | undefined> {
    return this.open(path, false)
  }

  /** For settings and records that a user may keep out of git. A tracked symlink is never followed to an ignored file. */
  readLocal(path: string): Promise<TextFile | undefined> {
    return this.open(path, !this.tracked.has(path))
  }

  /** For files that are optional, and of no use unless they can be read. */
  async tryReadText(path: string): Promise<string | undefined> {
    return (await ifPossible(this.read(path)))?.text
  }

  async tryReadLocalText(path: string): Promise<string | undefined> {
    return (await ifPossible(this.readLocal(path)))?.text
  }

  /** A reader for a pass over many files. It follows no symlink, and gives nothing for a file that git ignores. */
  async scanner(mostBytes: number): Promise<(path: string) => Buffer | undefined> {
    const untracked = await this.untracked()
    const isReal = (folder: string): boolean =>
      remember(this.realFolders, folder, () => this.isOnDisk(folder) && this.realPathOf(folder) === folder)
    return (path) =>
      unlessItThrows(() => {
        if (!(this.tracked.has(path) || untracked.has(path)) || !isReal(posix.dirname(path))) return undefined
        const stats = lstatSync(`${this.root}/${path}`)
        if (!stats.isFile()) return undefined
        const [bytes, file] = [
          Buffer.allocUnsafe(Math.min(stats.size, mostBytes)),
          openSync(`${this.root}/${path}`, 'r'),
        ]
        try {
          return bytes.subarray(0, readSync(file, bytes))
        } finally {
          closeSync(file)
        }
      })
  }

  async isIgnored(realPath: string): Promise<boolean> {
    return !this.tracked.has(realPath) && this.matchesIgnoreRule(realPath)
  }

  matchesIgnoreRule(path: string): Promise<boolean> {
    // The user's own rules may be anywhere.
    this.inputs?.addUnknown()
    return this.ignoreRules.load(path)
  }

  private locate(path: string): string {
    const absolute = join(this.root, path)
    this.inputs?.add(absolute)
    return absolute
  }

  private async findWithheld(): Promise<Map<string, string>> {
    if (!this.repository) return new Map()
    const { git } = this.repository
    const withheld = await filtersOf(git, [...this.tracked.keys(), ...(await this.untracked())])
    const overlooked = [...this.tracked].filter(([, entry]) => entry.overlooked).map(([path]) => path)
    const paths = overlooked.filter((path) => this.isRegularFile(path))
    const ids = paths.length > 0 ? await blobIdsOf(git, paths) : []
    for (const [index, path] of paths.entries()) {
      if (this.tracked.get(path)?.id !== ids[index]) withheld.set(path, 'overlooked')
    }
    return withheld
  }

  private async open(path: string, mayBeIgnored: boolean): Promise<TextFile | undefined> {
    if (isOutside(path)) throw unreadable(path, 'is outside the repository', 'Name a file inside the repository.')
    if (!this.has(path)) return undefined
    const { bytes, realPath } = this.isOnDisk(path) ? this.readFromDisk(path) : await this.readFromIndex(path)
    if (!mayBeIgnored && (await this.isIgnored(realPath))) {
      const typed = shellWord(typedFrom(this.repository?.prefix ?? '', realPath))
      throw new Failure(
        'untracked',
        `${code(realPath)} is ignored by git, so it has no history to measure, and may hold secrets.`,
        `If it belongs in the repository, stop ignoring it, then add it with ${code(`git add ${typed}`)}.`,
      )
    }
    const text = this.assumed?.get(path) ?? decodeText(bytes)
    if (text === undefined) {
      throw unreadable(path, 'is not text', 'Save it as UTF-8, or as UTF-16 with a byte order mark.')
    }
    return { text, bytes, realPath, isOverlooked: this.tracked.get(realPath)?.overlooked }
  }

  /** The entries of each folder that a sparse checkout leaves out. */
  private leftOffDisk(): Map<string, string[]> {
    if (this.sparseEntries) return this.sparseEntries
    const paths: string[] = []
    for (const [path, { sparse }] of this.tracked) if (sparse) paths.push(path)
    return (this.sparseEntries = entriesByFolder(paths))
  }

  private readFromDisk(path: string): { bytes: Buffer; realPath: string } {
    try {
      const absolute = realpathSync.native(this.locate(path))
      const realPath = toRepositoryPath(this.root, absolute)
      if (isGitsOwn(realPath)) {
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
    this.inputs?.addUnknown()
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
