import { parseBatch, type Blob } from './blobs'
import { gitFailure, type Git } from './git'

const BYTES_AT_ONCE = 24 * 1024 * 1024

/** Shows `visit` each blob of at most `largest` bytes. Only a few megabytes of them are held at a time. */
export async function scanBlobs(
  git: Git,
  ids: readonly string[],
  largest: number,
  visit: (blob: Blob) => void,
): Promise<void> {
  if (ids.length === 0) return
  const sizes = await git.text(['cat-file', '--batch-check=%(objectsize)'], { input: `${ids.join('\n')}\n` })
  const portions: string[][] = []
  let room = 0
  for (const [index, size] of sizes.split('\n', ids.length).map(Number).entries()) {
    if (!(size <= largest)) continue
    if (size >= room) {
      portions.push([])
      room = BYTES_AT_ONCE
    }
    portions.at(-1)?.push(ids[index] ?? '')
    room -= size
  }
  for (const portion of portions) {
    const args = ['cat-file', '--batch']
    const { exitCode, stdout, stderr } = await git.attempt(args, { input: `${portion.join('\n')}\n` })
    if (exitCode !== 0) throw gitFailure(args, stderr)
    for (const blob of parseBatch(stdout)) if (blob) visit(blob)
  }
}
