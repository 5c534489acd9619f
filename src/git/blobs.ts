import { batched } from '../support/batch'
import { decodeText } from '../support/encoding'
import { Failure } from '../support/failure'
import { gitFailure, type Git } from './git'

export interface Blob {
  id: string
  bytes: Buffer
}

/** Git knows of the content but cannot produce it: a partial clone whose remote is out of reach. */
export class ContentUnavailable extends Failure {
  constructor() {
    super(
      'git-failed',
      'This partial clone lacks content that statefresh needs, and git could not fetch it.',
      'Make the remote reachable, or clone without `filter`.',
    )
  }
}

/** The revision that stands for the index. */
export const INDEX = ':0'

const BATCH = ['cat-file', '--batch']

// A journal can have a thousand versions of a megabyte each.
const LARGEST_KEPT = 64 * 1024

/** Reads blobs, with one git process for all the requests that are waiting. */
export class BlobReader {
  private readonly blobs = batched<string, Blob | undefined>((names) => this.readAvailable(names))

  constructor(private readonly git: Git) {}

  /** Undefined where the revision has no file at that path. */
  async at(revision: string, path: string): Promise<Blob | undefined> {
    const name = `${revision}:${path}`
    // The batch protocol is one name to a line.
    const id = /[\r\n]/.test(path) ? await this.git.lookUp(['rev-parse', '--verify', '-q', name]) : name
    if (id === undefined) return undefined
    const blob = await this.blobs.load(id)
    if (blob && blob.bytes.length > LARGEST_KEPT) this.blobs.clear(id)
    return blob
  }

  async textAt(revision: string, path: string): Promise<string | undefined> {
    const blob = await this.at(revision, path)
    return blob && blobText(blob)
  }

  /** One unavailable blob ends git's whole batch, so each is then asked for alone. */
  private async readAvailable(names: readonly string[]): Promise<(Blob | undefined | ContentUnavailable)[]> {
    try {
      return await this.read(names)
    } catch (error) {
      if (!(error instanceof ContentUnavailable)) throw error
      if (names.length === 1) return [error]
      return (await Promise.all(names.map((name) => this.readAvailable([name])))).flat()
    }
  }

  private async read(names: readonly string[]): Promise<(Blob | undefined)[]> {
    const { exitCode, stdout, stderr } = await this.git.attempt(BATCH, { input: `${names.join('\n')}\n` })
    if (exitCode !== 0 && /promisor|lazy fetch/.test(stderr)) throw new ContentUnavailable()
    const blobs = parseBatch(stdout)
    const damaged = /^error:/m.test(stderr) && blobs.includes(undefined)
    if (exitCode !== 0 || damaged || blobs.length !== names.length) throw gitFailure(BATCH, stderr)
    return blobs
  }
}

/** A version that is not text still has to compare unequal to its neighbours. */
export function blobText(blob: Blob): string {
  return decodeText(blob.bytes) ?? blob.id
}

/** One entry for each complete answer in the output of `git cat-file --batch`. */
export function parseBatch(output: Buffer): (Blob | undefined)[] {
  const blobs: (Blob | undefined)[] = []
  let offset = 0
  for (let end = output.indexOf('\n'); end !== -1; end = output.indexOf('\n', offset)) {
    const [, id, type, size] = /^([0-9a-f]{40,64}) (\w+) (\d+)$/.exec(output.toString('utf8', offset, end)) ?? []
    offset = end + 1 + (id ? Number(size) + 1 : 0)
    if (offset > output.length) break
    blobs.push(id && type === 'blob' ? { id, bytes: output.subarray(end + 1, offset - 1) } : undefined)
  }
  return blobs
}

/** The ids of those `<commit>:<path>` names that are a file or a folder. */
export async function objectIds(git: Git, asked: readonly string[]): Promise<Map<string, string>> {
  const names = asked.filter((name) => !/[\r\n]/.test(name))
  if (names.length === 0) return new Map()
  const output = await git.text(['cat-file', '--batch-check=%(objectname)'], { input: `${names.join('\n')}\n` })
  const ids = output.split('\n')
  return new Map(
    names.map((name, index) => [name, ids[index] ?? ''] as const).filter(([, id]) => /^[0-9a-f]+$/.test(id)),
  )
}
