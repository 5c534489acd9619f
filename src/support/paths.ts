import { existsSync } from 'node:fs'
import path from 'node:path'
import { remember } from './collections'

/** The path as git writes it: from the root, with `/`. It starts with `..` where it lies outside. */
export function toRepositoryPath(root: string, absolute: string, platform: path.PlatformPath = path): string {
  const relative = platform.relative(root, absolute)
  // On Windows, a path on another drive has no relative form.
  return `${platform.isAbsolute(relative) ? '../' : ''}${relative.split(platform.sep).join('/')}`
}

export function isOutside(repositoryPath: string): boolean {
  return repositoryPath === '..' || repositoryPath.startsWith('../')
}

export function isGitsOwn(repositoryPath: string): boolean {
  return repositoryPath.toLowerCase().split('/').includes('.git')
}

/** Whether the path is that file, or lies in that folder. */
export function isAtOrUnder(path: string, place: string): boolean {
  return path === place || path.startsWith(`${place}/`)
}

export function isMarkdown(path: string): boolean {
  return /\.(?:md|mdx|markdown)$/i.test(path)
}

/** The nearest folder, from this one upwards, that holds a `.git` file or folder. */
export function nearestCheckout(directory: string): string | undefined {
  if (existsSync(path.join(directory, '.git'))) return directory
  const parent = path.dirname(directory)
  return parent === directory ? undefined : nearestCheckout(parent)
}

/** A path from the root, as someone who stands in the folder `prefix` would type it. */
export function typedFrom(prefix: string, repositoryPath: string): string {
  return path.posix.relative(`/${prefix}`, `/${repositoryPath}`)
}

/** From the root down. The root is the empty text. */
export function foldersAbove(file: string): string[] {
  return file.split('/').map((_, depth, names) => names.slice(0, depth).join('/'))
}

/** The files and the folders above them, by the folder that each is in. */
export function entriesByFolder(files: Iterable<string>): Map<string, string[]> {
  const entries = new Map<string, string[]>()
  const add = (entry: string): void => {
    const folder = path.posix.dirname(entry)
    const isNew = !entries.has(folder)
    remember(entries, folder, () => []).push(entry)
    if (isNew && folder !== '.') add(folder)
  }
  for (const file of files) add(file)
  return entries
}
