import { posix } from 'node:path'
import escapeRegExp from 'escape-string-regexp'
import { literal, nulSeparated, type Git } from './git'

export type EntryKind = 'file' | 'symlink' | 'submodule'

export interface TrackedFile {
  /** The id of its blob in the index. */
  id: string
  kind: EntryKind
  /** Marked `skip-worktree`, as a file that a sparse checkout leaves off the disk is. */
  sparse: boolean
  /** Marked `skip-worktree` or `assume-unchanged`, so that git overlooks any edit on disk. */
  overlooked: boolean
}

const KIND_BY_MODE: Record<string, EntryKind> = { '120000': 'symlink', '160000': 'submodule' }

export async function trackedFiles(git: Git): Promise<Map<string, TrackedFile>> {
  const entries = nulSeparated(await git.text(['ls-files', '-z', '-v', '--stage']))
  return new Map(
    entries.map((entry) => [
      entry.slice(entry.indexOf('\t') + 1),
      {
        id: entry.slice(9, entry.indexOf(' ', 9)),
        kind: KIND_BY_MODE[entry.slice(2, 8)] ?? 'file',
        sparse: /^s/i.test(entry),
        overlooked: /^[Sa-z]/.test(entry),
      },
    ]),
  )
}

/** The files in a folder that are neither tracked nor ignored. */
export async function untrackedFiles(git: Git, folder: string): Promise<string[]> {
  return nulSeparated(await git.text(['ls-files', '-z', '--others', '--exclude-standard', '--', literal(folder)]))
}

/** What git ignores. A folder that it ignores whole is one entry, which ends in `/`. */
export async function ignoredEntries(git: Git): Promise<string[]> {
  return nulSeparated(await git.text(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']))
}

/** Each file that git ignores, at or under the paths. */
export async function ignoredFiles(git: Git, paths: string[]): Promise<string[]> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', ...paths.map(literal)]
  return nulSeparated(await git.text(args))
}

/** The name of the filter, such as `git-crypt` or `lfs`, for each of the files that has one. */
export async function filtersOf(git: Git, paths: readonly string[]): Promise<Map<string, string>> {
  const output = await git.text(['check-attr', '-z', '--stdin', 'filter'], { input: `${paths.join('\0')}\0` })
  const rows = [...output.matchAll(/([^\0]*)\0filter\0([^\0]*)\0/g)]
  return new Map(rows.flatMap(([, path = '', name = '']) => (/^un(?:specified|set)$/.test(name) ? [] : [[path, name]])))
}

export async function ignoredAmong(git: Git, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set()
  // The leading `./` keeps a name that starts with `:` from being read as pathspec magic.
  const input = paths.map((path) => `./${path}\0`).join('')
  const output = await git.lookUp(['check-ignore', '-z', '--stdin', '--no-index'], { input })
  return new Set(nulSeparated(output ?? '').map((path) => path.slice(2)))
}

/** Git's complaint about pathspecs that are malformed or match no tracked file. */
export async function pathspecProblem(git: Git, pathspecs: readonly string[]): Promise<string | undefined> {
  const { exitCode, stdout, stderr } = await git.attempt(['ls-files', '-z', '--error-unmatch', '--', ...pathspecs])
  if (exitCode !== 0) return stderr.replace(/^(?:error|fatal): |\n[^]*/g, '')
  return stdout.length === 0 ? 'every tracked file is excluded' : undefined
}

/** The folders of a sparse checkout. Undefined in a full checkout. */
export async function sparseFolders(git: Git): Promise<string[] | undefined> {
  if ((await git.lookUp(['config', '--type=bool', 'core.sparseCheckout'])) !== 'true') return undefined
  const patterns = (await git.text(['sparse-checkout', 'list'])).split('\n')
  return patterns.map((pattern) => pattern.replace(/^\/|\/\**$/g, ''))
}

/** The anchors, such as `#setup`, by which other tracked Markdown files link to a file of this name. */
export async function anchorsLinkedTo(git: Git, path: string): Promise<string[]> {
  const pattern = `${escapeRegExp(posix.basename(path)).replaceAll('\\x2d', '-')}#[^ )>"']+`
  const args = ['grep', '--no-color', '--no-line-number', '--no-column', '-hoIE', '-e', pattern]
  const output = await git.lookUp([...args, '--', '*.md', '*.mdx', `:(exclude,literal)${path}`])
  return output?.match(/#.*/g) ?? []
}

/** The ids that the files on disk would get if they were staged, after git's filters. */
export async function blobIdsOf(git: Git, paths: readonly string[]): Promise<string[]> {
  const input = paths.map((path) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`).join('')
  return (await git.text(['hash-object', '--stdin-paths'], { input })).split('\n').slice(0, -1)
}
