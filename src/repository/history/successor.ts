// What took the place of a file or folder that one change took away.
import { posix } from 'node:path'
import type { FileChange } from '../git/changes'
import { groupBy, oncePer } from '../../support/collections'
import { isMarkdown } from '../../support/paths'
import { splitLines } from '../../support/text'

/** The files that a commit, or the uncommitted work, took away and brought. */
export interface ChangedFiles {
  removed: FileChange[]
  added: string[]
  /** Whether git looked for renames. It cannot for untracked files, and gives up among very many. */
  isPairedByGit: boolean
  wordsBefore: (path: string) => Promise<ReadonlySet<string>>
  wordsAfter: (path: string) => Promise<ReadonlySet<string>>
}

export interface Successor {
  to?: string
  /** The folder of the file's own name, among whose files its content was shared out. */
  splitInto?: string
  /** Something like it turned up elsewhere, so it may not have been deleted. */
  mayHaveMoved: boolean
}

const EMPTY_BLOB =
  /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/
const OPENING_COMMENTS = /^(?:\s*(?:\/\*[^]*?\*\/|<!--[^]*?-->|"""[^]*?"""|(?:\/\/|#|--|;).*))*/
const OPENING_MARKUP = /^(?:\s*<!--[^]*?-->)*/
const IMPORT = /^(?:import|from|use|using|package|require|namespace)\b|^(?:const|let|var) .*\brequire\(|^['"]use /

// Shares of a file's words: how many a successor must keep, and how many must go elsewhere for a split.
const LEAST_KEPT = 0.6
const LEAST_SPLIT_OFF = 0.1
// A file with many times the words may hold a small file's by chance.
const MOST_GROWTH = 3
// A work tree can hold any number of untracked files, so the search is bounded by the size of the change.
const COMPARED_PER_REMOVED_FILE = 50

/** A file's words, less its licence header and imports. Those can be most of a short file, which misleads git's pairing. */
export function ownWords(path: string, text: string | undefined): Set<string> {
  // A binary file is known by its name alone.
  if (text === undefined) return new Set([posix.basename(path)])
  const lines = splitLines(text.replace(isMarkdown(path) ? OPENING_MARKUP : OPENING_COMMENTS, ''))
  return new Set(lines.flatMap((line) => (IMPORT.test(line) ? [] : (line.match(/[\p{L}\p{N}_]+/gu) ?? []))))
}

// Every line that names a file of a moved folder asks at the same time.
const removedByContent = oncePer(({ removed }: ChangedFiles) => groupBy(removed, ({ oldId }) => oldId))

/** `files` are the removed files at or under `place`. A folder is traced by one of them. */
export async function successorOf(place: string, files: FileChange[], change: ChangedFiles): Promise<Successor> {
  // Git pairs empty or identical files at random.
  const byContent = removedByContent(change)
  const file = files.find(({ oldId }) => !EMPTY_BLOB.test(oldId) && byContent.get(oldId)?.length === 1)
  const [match, rival] = file && !file.renamedTo && !change.isPairedByGit ? await lookalikesOf(file.path, change) : []
  const mayHaveMoved = match !== undefined || files.some(({ renamedTo }) => renamedTo !== undefined)
  const paired = file?.renamedTo ?? (rival === undefined ? match : undefined)
  const rest = file?.path.slice(place.length)
  if (rest === undefined) return { mayHaveMoved }
  const to = paired?.endsWith(rest) && (await isSameFile(place + rest, paired, change)) ? paired : undefined
  if (rest !== '') return { mayHaveMoved, to: to?.slice(0, -rest.length) }

  const splitInto = await folderSplitInto(place, to, change)
  return { to, splitInto, mayHaveMoved: mayHaveMoved || splitInto !== undefined }
}

/** The added files that resemble a removed one. A likeness in name or extension takes precedence. */
async function lookalikesOf(path: string, change: ChangedFiles): Promise<string[]> {
  const old = await change.wordsBefore(path)
  for (const part of ['base', 'name', 'ext', 'root'] as const) {
    // No path here has a root, so the last round takes them all.
    const candidates = change.added.filter((other) => posix.parse(other)[part] === posix.parse(path)[part])
    const [alike, equal]: [string[], string[]] = [[], []]
    for (const other of candidates.slice(0, change.removed.length * COMPARED_PER_REMOVED_FILE)) {
      const words = await change.wordsAfter(other)
      if (words.size > old.size * MOST_GROWTH || !(await isSameFile(path, other, change))) continue
      alike.push(other)
      if (words.size === old.size && shareKept(old, [words]) === 1) equal.push(other)
    }
    if (alike.length > 0) return equal.length > 0 ? equal : alike
  }
  return []
}

/** Whether `other` keeps most of the file's words. A file with none of its own is known only by its name and its neighbours' move. */
async function isSameFile(path: string, other: string, change: ChangedFiles): Promise<boolean> {
  const [old, next] = await Promise.all([change.wordsBefore(path), change.wordsAfter(other)])
  if (old.size > 0) return shareKept(old, [next]) > LEAST_KEPT
  const movedAlong = ({ path: from, renamedTo }: FileChange): boolean =>
    renamedTo === posix.join(other, '..', posix.relative(posix.dirname(path), from))
  const isNamedAlike = next.size === 0 && posix.basename(path) === posix.basename(other)
  return isNamedAlike && change.removed.some((file) => file.path !== path && movedAlong(file))
}

/** The folder `cart` for `cart.js`, if its new files have most of the words, and clearly more than the file `to` alone. */
async function folderSplitInto(
  path: string,
  to: string | undefined,
  change: ChangedFiles,
): Promise<string | undefined> {
  const folder = posix.join(posix.dirname(path), posix.parse(path).name)
  const pieces = change.added.filter((other) => other.toLowerCase().startsWith(`${folder.toLowerCase()}/`))
  if (pieces.length < 2) return undefined
  const old = await change.wordsBefore(path)
  const inPieces = shareKept(old, await Promise.all(pieces.map(change.wordsAfter)))
  const inOne = to === undefined ? 0 : shareKept(old, [await change.wordsAfter(to)])
  return inPieces > Math.max(LEAST_KEPT, inOne + LEAST_SPLIT_OFF) ? pieces[0]?.slice(0, folder.length) : undefined
}

function shareKept(words: ReadonlySet<string>, files: ReadonlySet<string>[]): number {
  return [...words].filter((word) => files.some((file) => file.has(word))).length / words.size
}
