// The versions that a repository's manifests declare: its own, and those of its tools and libraries.
import { posix } from 'node:path'
import { isSetAside } from '../../../repository/discovery/places'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { groupBy, oncePer, remember } from '../../../support/collections'
import { valuesIn } from '../shared/manifests'

/** The name under which a manifest's own version is listed. */
export const OWN_VERSION = ''

const NUMBER = String.raw`\d+(?:\.\d+)*`
const ALIASES: Record<string, string> = {
  golang: 'go',
  nodejs: 'node',
  nextjs: 'next',
  vuejs: 'vue',
  reactjs: 'react',
  tailwind: 'tailwindcss',
  postgresql: 'postgres',
  requirespython: 'python',
  rustversion: 'rust',
  msrv: 'rust',
}
/** Files that hold nothing but one version, and whose it is. */
const VERSION_FILES: Record<string, string> = {
  '.nvmrc': 'node',
  '.node-version': 'node',
  '.python-version': 'python',
  '.ruby-version': 'ruby',
  VERSION: OWN_VERSION,
}

/** Other places for a project's own version. */
const HAS_OWN_VERSION =
  /^(?:Info\.plist|pubspec\.yaml|setup\.(?:py|cfg)|build\.gradle(?:\.kts)?|gradle\.properties|.+\.csproj|mix\.exs|_?_version_?_?\.py)$/
const OWN = new RegExp(
  String.raw`(?:CFBundleShortVersionString</key>\s*<string>|<Version>|^\s*(?:__version__|version(?:Name)?)\s*[:= ]\s*["']?)(\d+\.${NUMBER})`,
  'm',
)

const STRUCTURED = /^(?:package\.json|(?:Cargo|pyproject|\.?mise)\.toml)$/
const PLAIN = /^(?:requirements.*\.txt|go\.mod|\.tool-versions|Dockerfile|(?:docker-)?compose.*\.ya?ml)$/
/** A name and its version, as a requirement, a line of a plain list, or an image. */
const REQUIREMENT = String.raw`(?:^(?:FROM +)?|image: +)(?:\S+/(?=[\w-]+:))?([\w.-]+)(?:\[[\w,-]+\])?(?: *(?:[=~>]=|@) *|:| )(${NUMBER})`

function isPinning(path: string): boolean {
  const name = posix.basename(path)
  return (
    (Object.hasOwn(VERSION_FILES, name) || HAS_OWN_VERSION.test(name) || STRUCTURED.test(name) || PLAIN.test(name)) &&
    !isSetAside(path)
  )
}

/** One spelling for `Node.js`, `nodejs` and `node`. */
export function toolKey(name: string): string {
  const key = name.toLowerCase().replace(/[^a-z\d@/]/g, '')
  return key === 'version' ? OWN_VERSION : Object.hasOwn(ALIASES, key) ? (ALIASES[key] ?? key) : key
}

export interface Pin {
  path: string
  tool: string
  version: string
  /** Set where the version is a minimum, as with `>=`. */
  isFloor: boolean
}

// Most manifests are the same from one commit to the next, so a run parses each text once.
const parsedFor = oncePer<Snapshot, [], Map<string, Promise<Pin[]>>>(() => new Map())

/** A snapshot's pins, by tool. `present` only scopes the cache. */
export const pinsByTool = oncePer(async (snapshot: Snapshot, present: Snapshot): Promise<Map<string, Pin[]>> => {
  const pins = (await snapshot.files(isPinning)).map(async (path) => {
    const text = (await snapshot.read(path)) ?? ''
    return remember(parsedFor(present), `${path}\0${text}`, () => pinsIn(path, text))
  })
  return groupBy((await Promise.all(pins)).flat(), (pin) => pin.tool)
})

async function pinsIn(path: string, text: string): Promise<Pin[]> {
  const name = posix.basename(path)
  const pin = (written = '', version?: string, isFloor = name === 'go.mod' || written === 'rust-version'): Pin[] =>
    version ? [{ path, tool: toolKey(written), version, isFloor }] : []
  if (HAS_OWN_VERSION.test(name)) return pin(OWN_VERSION, OWN.exec(text)?.[1])
  if (Object.hasOwn(VERSION_FILES, name)) return pin(VERSION_FILES[name], new RegExp(NUMBER).exec(text)?.[0])
  if (PLAIN.test(name)) {
    return [...text.matchAll(new RegExp(REQUIREMENT, 'gm'))].flatMap(([, written, version]) => pin(written, version))
  }

  return (await valuesIn(path, text)).flatMap(([keys, value]) => {
    if (typeof value !== 'string') return []
    const [, required, least] = (keys.includes('scripts') ? null : new RegExp(REQUIREMENT).exec(value)) ?? []
    if (required !== undefined) return pin(required, least)
    // A dependency may be a table, with `version` or `tag` as one of its keys.
    const owner = /^(?:version|tag)$/.test(keys.at(-1) ?? '') ? keys.at(-2) : keys.at(-1)
    const isOwn = keys.at(-1) === 'version' && /^(?:|package|project|poetry)$/.test(owner ?? '')
    return pin(
      isOwn ? OWN_VERSION : owner,
      new RegExp(String.raw`^[~^>= v]*(${NUMBER})`).exec(value)?.[1],
      value.startsWith('>=') || undefined,
    )
  })
}
