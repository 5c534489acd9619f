import { join } from 'node:path'
import { NO_CACHE, type Cache, type TableName } from '../../support/cache'
import { remember } from '../../support/collections'
import { hashOf } from '../../support/hash'
import { BUILD } from '../../support/version'
import { unicodeEscape } from '../../support/words'
import { gitFoldersOf } from './git-folders'
import { MOST_TABLE_BYTES, readTable, writeTable } from './table-file'

export const CACHE_FOLDER = 'statefresh-cache'

/** The cache in git's own folder, which the linked work trees of a repository share. */
export function openCache(root: string, env: NodeJS.ProcessEnv): Cache {
  const folders = env.STATEFRESH_NO_CACHE ? undefined : gitFoldersOf(root)
  return folders ? new DiskCache(join(folders.common, CACHE_FOLDER)) : NO_CACHE
}

interface Table {
  /** The JSON of each entry, most recently used first. */
  stored: Map<string, string>
  /** What this run has read or added. */
  used: Map<string, string>
  unsavedBytes: number
}

class DiskCache implements Cache {
  private readonly tables = new Map<TableName, Table>()

  constructor(private readonly folder: string) {}

  get(name: TableName, key: unknown[]): unknown {
    const [{ stored, used }, id] = [this.table(name), idOf(key)]
    const json = used.get(id) ?? stored.get(id)
    if (json === undefined) return undefined
    used.set(id, json)
    return JSON.parse(json)
  }

  set(name: TableName, key: unknown[], value: unknown): void {
    const table = this.table(name)
    if (table.unsavedBytes > MOST_TABLE_BYTES) return
    // One wide character would make Node hold the whole table at two bytes each.
    const [id, json] = [idOf(key), JSON.stringify(value).replace(/[\u0080-\uffff]/g, unicodeEscape)]
    if (json !== (table.used.get(id) ?? table.stored.get(id))) table.unsavedBytes += json.length
    table.used.set(id, json)
  }

  save(): void {
    for (const [name, table] of this.tables) {
      if (table.unsavedBytes === 0) continue
      writeTable(join(this.folder, name), [...table.used, ...[...table.stored].filter(([id]) => !table.used.has(id))])
      table.unsavedBytes = 0
    }
  }

  private table(name: TableName): Table {
    return remember(this.tables, name, () => ({
      stored: readTable(join(this.folder, name)),
      used: new Map(),
      unsavedBytes: 0,
    }))
  }
}

/** Node's version counts too, since it decides what a regular expression takes for a letter. */
function idOf(key: unknown[]): string {
  return hashOf(JSON.stringify([BUILD, process.version, key]), 32)
}
