// Node's own compile cache starts with version 22, and leaves out the functions that are compiled on first call.
import { lstatSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Script } from 'node:vm'
import type { Compiled } from './save-code-cache'

type Wrapped = (exports: object, module: { exports: object }, require: (id: string) => unknown, dirname: string) => void

/** The build ends each bundle with its hash. V8 itself compares only the length of the source. */
const BUILD_ID_LENGTH = 17

/** Loads a bundle, and every bundle that it requires. A cache that is missing or unusable only costs time. */
export function loadWithCodeCache(dist: string, entry: string): void {
  const folder = join(tmpdir(), `statefresh-cache-${process.getuid?.() ?? 'user'}`)
  const isEnabled = !process.env.NODE_DISABLE_COMPILE_CACHE && isOursOrAbsent(folder)
  const loaded = new Map<string, { exports: object }>()
  const compiled: Compiled[] = []

  function load(id: string): unknown {
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    if (!id.startsWith('./')) return require(id)
    const known = loaded.get(id)
    if (known) return known.exports

    const filename = join(dist, id)
    const source = readFileSync(filename, 'utf8')
    const [path, buildId] = [`${id.slice(2)}-${process.version}-${process.arch}`, source.slice(-BUILD_ID_LENGTH).trim()]
    const cache = isEnabled ? readCache(join(folder, path), buildId) : undefined
    const script = new Script(`(function (exports, module, require, __dirname) {${source}\n})`, {
      filename,
      cachedData: cache?.bytes,
    })
    compiled.push({ path, buildId, script, runKinds: cache && !script.cachedDataRejected ? cache.runKinds : [] })
    const module = { exports: {} }
    loaded.set(id, module)
    ;(script.runInThisContext() as Wrapped)(module.exports, module, load, dist)
    return module.exports
  }

  // A cache holds only what has run, so one made by `--help` must be topped up by the first real check.
  async function save(): Promise<void> {
    const runKind = `${loaded.size}-bundles-exit-${process.exitCode ?? 0}`
    const lacking = compiled.filter(({ runKinds }) => !runKinds.includes(runKind))
    if (!isEnabled || lacking.length === 0 || !isOursOrAbsent(folder)) return
    await (await import('./save-code-cache')).saveCodeCache(folder, lacking, runKind)
  }

  // By now all is written. Left to itself, Node would spend milliseconds more on taking its heap apart.
  const exit = (): never => process.exit()
  process.once('beforeExit', () => void save().then(exit, exit))
  load(entry)
}

/** The temporary folder is shared, and a cache is code: one that someone else could have written is never read. */
function isOursOrAbsent(path: string): boolean {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false })
    return (
      !stats ||
      (!stats.isSymbolicLink() && (!process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o022) === 0)))
    )
  } catch {
    return false
  }
}

function readCache(file: string, buildId: string): { runKinds: string[]; bytes: Buffer } | undefined {
  try {
    const content = readFileSync(file)
    const headerEnd = content.indexOf('\n')
    const [madeBy, ...runKinds] = content.toString('latin1', 0, headerEnd).split(' ')
    return madeBy === buildId && isOursOrAbsent(file) ? { runKinds, bytes: content.subarray(headerEnd + 1) } : undefined
  } catch {
    return undefined
  }
}
