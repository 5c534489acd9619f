import { posix } from 'node:path'
import { isSetAside } from '../../../repository/discovery/places'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { oncePer, remember } from '../../../support/collections'
import { unlessItThrows } from '../../../support/failure'

export interface PackageJson {
  name?: unknown
  bin?: unknown
  scripts?: Partial<Record<string, unknown>>
}

const packagesOf = oncePer<Snapshot, [], Map<string, Promise<PackageJson | undefined>>>(() => new Map())

/** Undefined where the file is missing, or is no JSON. */
export function packageJsonIn(snapshot: Snapshot, path: string): Promise<PackageJson | undefined> {
  return remember(packagesOf(snapshot), path, async () => {
    const text = (await snapshot.read(path)) ?? ''
    return unlessItThrows(() => ({ ...(JSON.parse(text) as PackageJson) }))
  })
}

/** Each value of a JSON or TOML file, with the keys that lead to it. None where the file is malformed. */
export async function valuesIn(path: string, text: string): Promise<[keys: string[], value: unknown][]> {
  const parse = path.endsWith('.json') ? (JSON.parse as (text: string) => unknown) : (await import('smol-toml')).parse
  const flat = (keys: string[], value: unknown): [string[], unknown][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => flat(Array.isArray(value) ? keys : [...keys, key], inner))
      : [[keys, value]]
  return flat([], unlessItThrows(() => parse(text)) ?? {})
}

/** The names of the commands that the project installs. */
export const ownPrograms = oncePer(async (snapshot: Snapshot): Promise<Set<string>> => {
  const named = await Promise.all(
    ['package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod'].map((name) => snapshot.named(name)),
  )
  const paths = named.flat().filter((path) => !isSetAside(path))
  return new Set((await Promise.all(paths.map((path) => programsOf(path, snapshot)))).flat())
})

async function programsOf(path: string, snapshot: Snapshot): Promise<string[]> {
  const text = (await snapshot.read(path)) ?? ''
  if (path.endsWith('.json')) {
    const { bin, name } = (text.includes('"bin"') ? await packageJsonIn(snapshot, path) : undefined) ?? {}
    return typeof bin === 'string' ? [posix.basename(String(name))] : Object.keys(bin ?? {})
  }
  if (path.endsWith('go.mod')) {
    const commands = snapshot.entries(posix.join(posix.dirname(path), 'cmd')).map((folder) => posix.basename(folder))
    return [...(/(?<=^module .*\/)[a-z][\w-]+(?=(?:\/v\d+)?\s*$)/m.exec(text) ?? []), ...commands]
  }
  return (await valuesIn(path, text)).flatMap(([keys, value]) => {
    if (keys.at(-2) === 'scripts') return keys.slice(-1)
    return /^(?:package|bin)\.name$/.test(keys.join('.')) ? [String(value)] : []
  })
}
