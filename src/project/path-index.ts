import { posix } from 'node:path'
import { remember } from '../support/collections'
import type { WorkTree } from './work-tree'

const indexes = new WeakMap<WorkTree, PathIndex>()

/** The tracked files and their folders, by name. */
export class PathIndex {
  private readonly byName = new Map<string, string[]>()

  private readonly present = new Map<string, string[]>()

  private constructor(private readonly tree: WorkTree) {
    const paths = new Set(tree.tracked.keys())
    for (const path of paths) {
      remember(this.byName, posix.basename(path).toLowerCase(), () => []).push(path)
      paths.add(posix.dirname(path))
    }
  }

  static of(tree: WorkTree): PathIndex {
    return remember(indexes, tree, () => new PathIndex(tree))
  }

  /** Tracked, on disk in exactly that case, or beyond a submodule or symlink, where nothing can be said. */
  mayExist(path: string): boolean {
    if (this.named(path).includes(path)) return true
    const ancestors = path.split('/').map((_, index, names) => names.slice(0, index).join('/'))
    if (ancestors.some((folder) => (this.tree.tracked.get(folder)?.kind ?? 'file') !== 'file')) return true
    return this.isOnDisk(path) && (this.inOtherCase(path) === undefined || this.tree.realPathOf(path) === path)
  }

  inOtherCase(path: string): string | undefined {
    return this.named(path).find((other) => other !== path && other.toLowerCase() === path.toLowerCase())
  }

  /** The files and folders whose path ends in these names. */
  withEnding(ending: string): string[] {
    return this.named(ending).filter((path) => `/${path}`.endsWith(`/${ending}`))
  }

  onlyWithEnding(ending: string): string | undefined {
    const [only, other] = this.withEnding(ending)
    return other === undefined ? only : undefined
  }

  onlyNamesake(path: string): string | undefined {
    const [only, other] = this.named(path)
    return other === undefined ? only : undefined
  }

  /** `git mv` leaves the emptied folder behind. */
  private isOnDisk(path: string): boolean {
    return this.tree.isOnDisk(path) && (!this.tree.isFolder(path) || this.tree.entries(path).length > 0)
  }

  private named(path: string): string[] {
    const name = posix.basename(path).toLowerCase()
    // What has been deleted from the disk is gone, though git has yet to be told.
    const isThere = (known: string): boolean => this.tree.hasContent(known) || this.tree.isFolder(known)
    return remember(this.present, name, () => this.byName.get(name)?.filter(isThere) ?? [])
  }
}
