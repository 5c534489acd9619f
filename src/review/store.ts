// The files under .statefresh/, which change all together or not at all.
import * as v from 'valibot'
import type { WorkTree } from '../repository/project/work-tree'
import { STORE_PATH } from '../settings/config'
import { Failure } from '../support/failure'
import { readJson } from '../support/read-json'
import { code } from '../support/words'
import { withLock, type CommitFiles, type FileIntent } from '../write/executor'

export const BASELINES = `${STORE_PATH}/reviews`
export const JOBS = `${STORE_PATH}/jobs`
export const FORMAT_VERSION = 1

const JOURNAL = `${STORE_PATH}/journal.json`
const RESTORE = 'Restore one whole version of it from git; after a merge conflict, take either side.'

export const Version = v.literal(FORMAT_VERSION)

/** All that a change to several files will write. Once the journal is on disk, the change counts as made. */
const Journal = v.object({
  version: Version,
  files: v.record(v.pipe(v.string(), v.regex(/^\.statefresh\/(?:reviews|jobs)\/[\w.-]+\.json$/)), v.string()),
})

export type Save = (records: Map<string, object>) => void

/** Reads without writing or locking. A change that was cut short is read from its journal, as if it had finished. */
export class StoreReader {
  private constructor(
    private readonly tree: WorkTree,
    readonly journalled: Record<string, string>,
  ) {}

  static async open(tree: WorkTree): Promise<StoreReader> {
    const journal = await new StoreReader(tree, {}).read(JOURNAL, Journal)
    return new StoreReader(tree, journal?.files ?? {})
  }

  list(folder: string): string[] {
    if (this.tree.isOnDisk(folder) && !this.tree.isFolder(folder)) throw storeError(folder, 'is not a folder')
    const offDisk = [...this.tree.tracked].flatMap(([path, { sparse }]) => (sparse ? [path] : []))
    const paths = [...this.tree.entries(folder), ...offDisk, ...Object.keys(this.journalled)]
    return [...new Set(paths)].filter((path) => path.startsWith(`${folder}/`) && path.endsWith('.json')).sort()
  }

  async read<Record>(path: string, schema: v.GenericSchema<unknown, Record>): Promise<Record | undefined> {
    const text = this.journalled[path] ?? (await this.readFile(path))
    if (text === undefined) return undefined
    if (/^(?:<{7}|={7}|>{7})/m.test(text)) throw storeError(path, 'has conflict markers')
    const version = Number(/^\s*\{[^{]*?"version":\s*(\d+)/.exec(text)?.[1])
    if (version > FORMAT_VERSION) {
      throw storeError(
        path,
        `has format version ${version}, which is newer than this statefresh`,
        'Upgrade statefresh.',
      )
    }
    return readJson(schema, text, (problem) => storeError(path, problem))
  }

  private async readFile(path: string): Promise<string | undefined> {
    if (!this.tree.hasContent(path)) return undefined
    try {
      return (await this.tree.readLocal(path))?.text
    } catch (error) {
      throw error instanceof Failure ? new Failure('store-error', error.message, error.help, { path }) : error
    }
  }
}

export function storeError(path: string, problem: string, help = RESTORE): Failure {
  return new Failure('store-error', `${code(path)} ${problem}.`, help, { path })
}

/** Runs `work` under the store's lock, having first finished any change that was cut short. */
export function withStore<Result>(
  tree: WorkTree,
  work: (store: StoreReader, save: Save) => Promise<Result>,
): Promise<Result> {
  return withLock(tree.root, BASELINES, async (commit) => {
    const store = await StoreReader.open(tree)
    const leftovers = [STORE_PATH, BASELINES, JOBS]
      .flatMap((folder) => tree.entries(folder))
      .filter((path) => /\/\.[^/]+\.json\.\d+\.tmp$/.test(path))
    const unfinished = tree.isOnDisk(JOURNAL) ? [JOURNAL] : []
    commit([...replacements(store.journalled), ...[...unfinished, ...leftovers].map(removal)])
    return work(store, (records) => saveAll(commit, records))
  })
}

/** For commands that only read, which take the lock only if there is a change to finish. */
export function openStore(tree: WorkTree): Promise<StoreReader> {
  return tree.isOnDisk(JOURNAL) ? withStore(tree, (store) => Promise.resolve(store)) : StoreReader.open(tree)
}

function saveAll(commit: CommitFiles, records: Map<string, object>): void {
  const files = Object.fromEntries(
    [...records].map(([path, record]) => [path, `${JSON.stringify(record, undefined, 2)}\n`]),
  )
  const journal: FileIntent = {
    kind: 'create',
    path: JOURNAL,
    content: JSON.stringify({ version: FORMAT_VERSION, files }),
  }
  commit(records.size > 1 ? [journal, ...replacements(files), removal(JOURNAL)] : replacements(files))
}

function replacements(files: Record<string, string>): FileIntent[] {
  return Object.entries(files).map(([path, content]) => ({ kind: 'replace', path, content }))
}

function removal(path: string): FileIntent {
  return { kind: 'remove', path }
}
