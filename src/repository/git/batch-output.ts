import type { OutputReader } from './batch-process'

export interface Blob {
  id: string
  bytes: Buffer
}

const HEADER = /^([0-9a-f]{40,64}) (\w+) (\d+)$/

/** Reads what `git cat-file --batch` prints. There is no answer where the name is missing, or no file. */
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
