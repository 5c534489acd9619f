import { StringDecoder } from 'node:string_decoder'
import { remember } from '../../support/collections'
import { parseChanges, RAW, type FileChange } from './changes'
import { gitFailure, type Git } from './git'
import { GitBatchProcess, type OutputReader } from './batch-process'

/** A commit, and the one to compare it with. A first commit may have none, unless it was given one before: git remembers that. */
export interface Step {
  from?: string
  to: string
}

// Git echoes a line that is no commit, and then flushes its output.
const END = '/\n'

/** What differs between commits, from one process. It compares ids only, so it fetches no blob. */
export class DiffTree {
  private readonly batch: GitBatchProcess<FileChange[][]>

  constructor(git: Git, scope: readonly string[] = []) {
    const args = ['diff-tree', '--stdin', '--always', '--root', '-r', ...RAW, '--', ...scope]
    this.batch = new GitBatchProcess(git, args, () => new DiffOutput())
  }

  async changesIn(steps: readonly Step[]): Promise<FileChange[][]> {
    if (steps.length === 0) return []
    const lines = steps.map(({ from, to }) => (from === undefined ? to : `${to} ${from}`))
    const changes = await this.batch.ask([...lines, END.trim()].join('\n'))
    if (changes?.length !== steps.length) throw gitFailure(['diff-tree'], 'its answer is incomplete')
    return changes
  }
}

class DiffOutput implements OutputReader<FileChange[][]> {
  private readonly decoder = new StringDecoder()
  /** Old commits differ from HEAD in much the same ways, so each difference is kept once. */
  private readonly known = new Map<string, FileChange[]>()
  private readonly commits: FileChange[][] = []
  private rest = ''

  take(piece: Buffer): FileChange[][][] {
    const text = this.rest + this.decoder.write(piece)
    const answers: FileChange[][][] = []
    let read = 0
    for (const [record] of text.matchAll(/:[^\0]*\0[^\0]*\0|[0-9a-f]+\0|\/\n/gy)) {
      read += record.length
      if (record === END) answers.push(this.commits.splice(0))
      else if (record.startsWith(':')) this.commits.at(-1)?.push(...(this.known.get(record) ?? this.learn(record)))
      else this.commits.push([])
    }
    this.rest = text.slice(read)
    return answers
  }

  /** From a copy, since a slice would keep all of git's output alive. */
  private learn(record: string): FileChange[] {
    const copy = Buffer.from(record).toString()
    return remember(this.known, copy, () => parseChanges(copy))
  }
}
