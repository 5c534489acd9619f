import { decodeText } from '../../support/encoding'
import { BatchOutput, type Blob } from './batch-output'
import type { Git } from './git'
import { GitBatchProcess } from './batch-process'

/** The revision that stands for the index. */
export const INDEX = ':0'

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

/** A version that is not text still has to compare unequal to its neighbours. */
export function blobText(blob: Blob): string {
  return decodeText(blob.bytes) ?? blob.id
}
