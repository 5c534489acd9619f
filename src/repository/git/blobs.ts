import { decodeText } from '../../support/encoding'
import { gitFailure, type Git } from './git'
import { ContentUnavailable, GitBatchProcess, type OutputReader } from './batch-process'
import { isPartialClone } from './refs'

export interface Blob {
  id: string
  bytes: Buffer
}

interface GitObject extends Blob {
  type?: string
}

/** The revision that stands for the index. */
export const INDEX = ':0'
const HEADER = /^([0-9a-f]{40,64}) (\w+) (\d+)$/
const SUBMODULE = '160000'

/** Reads files from git's object store, through one long-lived `git cat-file`. */
export class BlobReader {
  private readonly catFile: GitBatchProcess<GitObject>

  constructor(protected readonly git: Git) {
    this.catFile = new GitBatchProcess(git, ['cat-file', '--batch'], () => new BatchOutput())
  }

  async withId(id: string): Promise<Blob | undefined> {
    return ifBlob(await this.catFile.ask(id))
  }

  /** Undefined where the revision has no file at that path. Throws where a commit has one, but git has lost it. */
  async at(revision: string, path: string): Promise<Blob | undefined> {
    return ifBlob(await this.objectAt(revision, path))
  }

  async textAt(revision: string, path: string): Promise<string | undefined> {
    const blob = await this.at(revision, path)
    return blob && blobText(blob)
  }

  /** The id that the commit's trees give for a file or folder. Its content is not read. */
  protected async idAt(commit: string, path: string): Promise<string | undefined> {
    const slash = path.lastIndexOf('/')
    const folder = await this.objectAt(commit, path.slice(0, Math.max(slash, 0)))
    return folder?.type === 'tree' ? idIn(folder, path.slice(slash + 1)) : undefined
  }

  private async objectAt(revision: string, path: string): Promise<GitObject | undefined> {
    const name = `${revision}:${path}`
    // The batch protocol is one name to a line.
    const id = /[\r\n]/.test(path) ? await this.git.lookUp(['rev-parse', '--verify', '-q', name]) : name
    const object = id === undefined ? undefined : await this.catFile.ask(id)
    // Git gives the same answer for a lost object as for a path that never existed. Only the folder's tree tells them apart.
    const hasTree = path !== '' && !revision.startsWith(':')
    if (object || !hasTree || (await this.idAt(revision, path)) === undefined) return object
    if (await isPartialClone(this.git)) throw new ContentUnavailable()
    throw gitFailure(['cat-file'], `the content of ${path} at ${revision} is missing`)
  }
}

function ifBlob(object: GitObject | undefined): Blob | undefined {
  return object?.type === 'blob' ? object : undefined
}

/** Each entry of a tree is a mode, a space, a name, a NUL and a binary id. A submodule's id is of another repository. */
function idIn({ id, bytes }: GitObject, name: string): string | undefined {
  for (let start = 0, nul = bytes.indexOf(0); nul !== -1; nul = bytes.indexOf(0, start)) {
    const [entry, end] = [bytes.toString('utf8', start, nul), nul + 1 + id.length / 2]
    const isNamed = entry.slice(entry.indexOf(' ') + 1) === name
    if (isNamed && !entry.startsWith(SUBMODULE)) return bytes.toString('hex', nul + 1, end)
    start = end
  }
  return undefined
}

/** A binary blob yields its id, so that two different ones still compare unequal. */
export function blobText(blob: Blob): string {
  return decodeText(blob.bytes) ?? blob.id
}

/** Reads what `git cat-file --batch` prints. The answer is undefined for an object that is missing. */
export class BatchOutput implements OutputReader<GitObject> {
  private header = ''
  private object?: GitObject & { filled: number }

  take(piece: Buffer): (GitObject | undefined)[] {
    const answers: (GitObject | undefined)[] = []
    for (let offset = 0; offset < piece.length;) {
      if (this.object) {
        const { id, type, bytes, filled } = this.object
        const copied = piece.copy(bytes, filled, offset)
        offset += copied
        this.object.filled += copied
        if (filled + copied < bytes.length) break
        answers.push({ id, type, bytes: bytes.subarray(0, -1) })
        this.object = undefined
        continue
      }

      const end = piece.indexOf('\n', offset)
      this.header += piece.toString('latin1', offset, end === -1 ? undefined : end)
      if (end === -1) break
      const [, id, type, size] = HEADER.exec(this.header) ?? []
      // A line feed follows the content.
      if (id) this.object = { id, type, bytes: Buffer.allocUnsafe(Number(size) + 1), filled: 0 }
      else answers.push(undefined)
      this.header = ''
      offset = end + 1
    }
    return answers
  }
}
