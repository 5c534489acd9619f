import { decodeText } from '../../support/text'
import type { Git } from './git'
import { GitBatchProcess, type OutputReader } from './batch-process'

export interface Blob {
  id: string
  bytes: Buffer
}

/** The revision that stands for the index. */
export const INDEX = ':0'
const HEADER = /^([0-9a-f]{40,64}) (\w+) (\d+)$/

/** Reads files from git's object store, through one long-lived `git cat-file`. */
export class BlobReader {
  private readonly catFile: GitBatchProcess<Blob>

  constructor(private readonly git: Git) {
    this.catFile = new GitBatchProcess(git, ['cat-file', '--batch'], () => new BatchOutput())
  }

  withId(id: string): Promise<Blob | undefined> {
    return this.catFile.ask(id)
  }

  /** Undefined where the revision has no file at that path. */
  async at(revision: string, path: string): Promise<Blob | undefined> {
    const name = `${revision}:${path}`
    // The batch protocol is one name to a line.
    const id = /[\r\n]/.test(path) ? await this.git.lookUp(['rev-parse', '--verify', '-q', name]) : name
    return id === undefined ? undefined : this.catFile.ask(id)
  }

  async textAt(revision: string, path: string): Promise<string | undefined> {
    const blob = await this.at(revision, path)
    return blob && blobText(blob)
  }
}

/** A binary blob yields its id, so that two different ones still compare unequal. */
export function blobText(blob: Blob): string {
  return decodeText(blob.bytes) ?? blob.id
}

/** Reads what `git cat-file --batch` prints. The answer is undefined for an object that is missing, or is not a blob. */
export class BatchOutput implements OutputReader<Blob> {
  private header = ''
  private object?: { id: string; type?: string; bytes: Buffer; filled: number }

  take(piece: Buffer): (Blob | undefined)[] {
    const answers: (Blob | undefined)[] = []
    for (let offset = 0; offset < piece.length;) {
      if (this.object) {
        const { id, type, bytes, filled } = this.object
        const copied = piece.copy(bytes, filled, offset)
        offset += copied
        this.object.filled += copied
        if (filled + copied < bytes.length) break
        answers.push(type === 'blob' ? { id, bytes: bytes.subarray(0, -1) } : undefined)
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
