// One table of the cache on disk: a checksum, and then a line for each entry, with its key, a space and its JSON.
import { randomUUID } from 'node:crypto'
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unlessItThrows } from '../../support/failure'
import { hashOf } from '../../support/hash'

export const MOST_TABLE_BYTES = 8 * 1024 * 1024

const CHECKSUM_LENGTH = 32
const ABANDONED_AFTER_MS = 60_000

/** Empty where the file is missing, unreadable or damaged. */
export function readTable(file: string): Map<string, string> {
  const text = unlessItThrows(() => {
    const stats = lstatSync(file)
    return stats.isFile() && stats.size <= MOST_TABLE_BYTES ? readFileSync(file, 'latin1') : undefined
  })
  const body = text?.slice(CHECKSUM_LENGTH) ?? ''
  const lines = text?.startsWith(hashOf(body, CHECKSUM_LENGTH)) ? body.split('\n').slice(1) : []
  return new Map(lines.map((line) => [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1)]))
}

/**
 * Keeps as many entries as fit, in the order given. They must be in ASCII. The file is replaced in one step, so of two
 * runs that write at once, one wins whole.
 */
export function writeTable(file: string, entries: Iterable<[string, string]>): void {
  let body = ''
  for (const [key, json] of entries) {
    const line = `\n${key} ${json}`
    if (CHECKSUM_LENGTH + body.length + line.length <= MOST_TABLE_BYTES) body += line
  }
  const [folder, temporary] = [dirname(file), `${file}.${randomUUID()}.tmp`]
  unlessItThrows(() => {
    // A folder made under `sudo`, or by a container's root, would keep its owner from deleting the repository.
    const owner = statSync(dirname(folder)).uid
    if (owner !== (process.getuid?.() ?? owner)) return
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    if (!lstatSync(folder).isDirectory()) return
    try {
      writeFileSync(temporary, hashOf(body, CHECKSUM_LENGTH) + body, { flag: 'wx' })
      renameSync(temporary, file)
    } finally {
      rmSync(temporary, { force: true })
    }
    removeAbandoned(folder)
  })
}

/** A run that is killed while it writes leaves its temporary file. */
function removeAbandoned(folder: string): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    if (path.endsWith('.tmp') && Date.now() - lstatSync(path).mtimeMs > ABANDONED_AFTER_MS) rmSync(path)
  }
}
