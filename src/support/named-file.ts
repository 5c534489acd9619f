// Files outside the repository, which the user or the runner names. No path from a repository may come here.
import { createReadStream, readFileSync, statSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { decodeText } from './text'

export function namedFileText(file: string): string | undefined {
  return statSync(file, { throwIfNoEntry: false }) ? decodeText(readFileSync(file)) : undefined
}

export function namedFileStream(file: string): Readable {
  return createReadStream(file)
}
