import { posix } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import escapeRegExp from 'escape-string-regexp'
import { scanBlobs } from '../git/blob-scan'
import type { Project } from '../project/project'
import { batched } from '../support/batch'
import { groupBy, remember } from '../support/collections'
import { Failure } from '../support/failure'
import type { FormerFiles } from './former-files'

/** A whole word, and optionally what must match in a file that has it. */
export interface Needle {
  word: string
  pattern?: RegExp
}

const NOT_SOURCE =
  /\.(?:md[cx]?|markdown|rst|adoc|txt|lock|sum|log|patch|diff|map|snap|svg|png|jpe?g|gif|ico|webp|pdf|woff2?|ttf|zip|gz|mp[34]|wasm|jsonl)$|-lock\.\w+$|(?:^|\/)(?:change(?:s|log)|\.changeset\/|\.planning\/|node_modules\/)[^/]*$|^docs?\/.*\.(?:html|json|ipynb)$/i
const FILES_IN_A_TURN = 200
// Anything larger is generated, or data.
const LARGEST_SOURCE = 2 * 1024 * 1024

/** Docs and changelogs go on naming what the code has dropped, so they prove nothing. */
export function isSource(path: string): boolean {
  return !NOT_SOURCE.test(path) || /(?:CMakeLists|requirements[\w-]*)\.txt$/.test(path)
}

const keyOf = ({ word, pattern }: Needle): string => `${word} ${pattern?.source ?? ''}`

/** Finds words in the source, as it is and as it was. All the needles of a run share one pass over the files. */
export class SourceSearch {
  private readonly present = batched((needles: readonly Needle[]) => this.searchWorkTree(needles), keyOf)
  private readonly past = batched(
    (asked: readonly (Needle & { commit: string })[]) => this.searchFormer(asked),
    (asked) => `${asked.commit} ${keyOf(asked)}`,
  )

  constructor(
    private readonly project: Project,
    private readonly former: FormerFiles,
  ) {}

  /** A file that has it, by name or by content. */
  now(needle: Needle): Promise<string | undefined> {
    return this.present.load(needle)
  }

  /** A file that had it at that commit, among those that have changed since. One that `context` names comes first. */
  async at(commit: string, needle: Needle, context = ''): Promise<string | undefined> {
    const paths = await this.past.load({ ...needle, commit })
    return paths.find((path) => context.includes(posix.basename(path))) ?? paths[0]
  }

  private async searchWorkTree(needles: readonly Needle[]): Promise<(string | undefined)[]> {
    const { tree } = this.project
    const read = await tree.scanner(LARGEST_SOURCE)
    const paths = [...tree.tracked.keys(), ...(await tree.untracked())].filter(isSource)
    const found = new Map<Needle, string>()
    let [search, sought] = [searchFor(needles), needles.length]
    for (const [index, path] of paths.entries()) {
      if (found.size === needles.length) break
      // Other lookups wait for their turn to start git, which can work meanwhile.
      if (index % FILES_IN_A_TURN === FILES_IN_A_TURN - 1) await setImmediate()
      for (const needle of search(`${path}\n${read(path)?.toString('latin1') ?? ''}`, found)) found.set(needle, path)
      // Fewer words are found faster, but a new pattern after each find would cost more than it saves.
      if (needles.length - found.size <= sought / 2) {
        const left = needles.filter((needle) => !found.has(needle))
        ;[search, sought] = [searchFor(left), left.length]
      }
    }
    const isSparse = paths.some((path) => tree.tracked.get(path)?.sparse === true && !tree.isOnDisk(path))
    if (isSparse && found.size < needles.length) {
      throw new Failure('git-failed', 'This sparse checkout lacks some of the source.', 'Check out every file.')
    }
    return needles.map((needle) => found.get(needle))
  }

  private async searchFormer(asked: readonly (Needle & { commit: string })[]): Promise<string[][]> {
    const commits = [...new Set(asked.map(({ commit }) => commit))]
    const changed = await Promise.all(commits.map((commit) => this.former.changedSince(commit)))
    const sources = changed.map((files) => [...files].filter(([path]) => isSource(path)))
    const search = searchFor(asked)
    const blobsWith = new Map<Needle, Set<string>>()
    const ids = [...new Set(sources.flatMap((files) => files.map(([, id]) => id)))]
    await scanBlobs(this.project.repository.git, ids, LARGEST_SOURCE, ({ id, bytes }) => {
      for (const needle of search(bytes.toString('latin1'))) remember(blobsWith, needle, () => new Set()).add(id)
    })
    return asked.map((needle) => {
      const blobs = blobsWith.get(needle)
      const files = blobs ? (sources[commits.indexOf(needle.commit)] ?? []) : []
      return files.filter(([, id]) => blobs?.has(id)).map(([path]) => path)
    })
  }
}

/** Gives the needles that a text has, but for those that are `known`. */
type Search = (text: string, known?: ReadonlyMap<Needle, string>) => Needle[]

function searchFor(needles: readonly Needle[]): Search {
  const byWord = groupBy(needles, ({ word }) => word)
  const words = [...byWord.keys()].sort((left, right) => right.length - left.length)
  const anyWord = new RegExp(`\\b(?:${words.map(escapeRegExp).join('|')})\\b`, 'g')
  return (text, known) =>
    [...new Set(text.match(anyWord))]
      .flatMap((word) => byWord.get(word) ?? [])
      .filter((needle) => !known?.has(needle) && (needle.pattern?.test(text) ?? true))
}
