import { StringDecoder } from 'node:string_decoder'
import { batched } from '../../support/batch'
import { CHANGE, changeFrom, RAW, type FileChange } from './changes'
import { detached, gitFailure, type Git } from './git'
import { GitBatchProcess, type OutputReader } from './batch-process'

/** A commit, and the one to compare it with. Leave out `from` only for a root commit: git keeps a given one as the parent. */
interface CommitPair {
  from?: string
  to: string
}

/** Git does not look for edited renames where deleted times added files exceed the square of this. */
export const RENAME_LIMIT = 1000

// Marks the end of an answer: git echoes a line that is no commit, and then flushes its output.
const END = '/\n'
// A changed file, a commit's id, or the end of an answer.
const RECORD = new RegExp(`${CHANGE.source}|[0-9a-f]+\\0|${END}`, 'gy')

/** Diffs commits in one long-lived process. Unless it finds renames, it compares ids only, and so fetches no blob. */
export class DiffTree {
  private readonly batch: GitBatchProcess<FileChange[][]>
  private readonly pairs = batched(
    (pairs: readonly CommitPair[]) => this.changesIn(pairs),
    ({ from = '', to }) => `${from} ${to}`,
  )

  constructor(git: Git, { scope = [], findsRenames }: { scope?: string[]; findsRenames?: boolean } = {}) {
    const renames = findsRenames ? ['-M', `-l${RENAME_LIMIT}`, '--diff-filter=ADR'] : []
    const args = ['diff-tree', '--stdin', '--always', '--root', '-r', ...RAW, ...renames, '--', ...scope]
    this.batch = new GitBatchProcess(git, args, () => new DiffOutput())
  }

  /** Unlike `changesIn`, it remembers the answer. */
  between(from: string, to: string): Promise<FileChange[]> {
    return this.pairs.load({ from, to })
  }

  /** For each commit, what differs from its first parent. For a root commit, use an instance that `between` is not called on. */
  async changesOf(commits: { id: string; parents: string[] }[]): Promise<Map<string, FileChange[]>> {
    const changes = await this.changesIn(commits.map(({ id, parents }) => ({ from: parents[0], to: id })))
    return new Map(commits.map(({ id }, index) => [id, changes[index] ?? []]))
  }

  async changesIn(pairs: readonly CommitPair[]): Promise<FileChange[][]> {
    if (pairs.length === 0) return []
    const lines = pairs.map(({ from, to }) => (from === undefined ? to : `${to} ${from}`))
    const changes = await this.batch.ask([...lines, END.trim()].join('\n'))
    if (changes?.length !== pairs.length) throw gitFailure(['diff-tree'], 'its answer is incomplete')
    return changes
  }
}

class DiffOutput implements OutputReader<FileChange[][]> {
  private readonly decoder = new StringDecoder()
  /** The same paths and ids turn up in the diffs of many commits, so each is stored once. */
  private readonly known = new Map<string, string>()
  private readonly commits: FileChange[][] = []
  private rest = ''

  take(piece: Buffer): FileChange[][][] {
    const text = this.rest + this.decoder.write(piece)
    const answers: FileChange[][][] = []
    let read = 0
    for (const match of text.matchAll(RECORD)) {
      const [record] = match
      read += record.length
      if (record === END) answers.push(this.commits.splice(0))
      else if (record.startsWith(':')) this.commits.at(-1)?.push(changeFrom(match, this.keep))
      else this.commits.push([])
    }
    this.rest = text.slice(read)
    return answers
  }

  private readonly keep = (part: string): string => {
    const known = this.known.get(part)
    if (known !== undefined) return known
    const copy = detached(part)
    this.known.set(copy, copy)
    return copy
  }
}
