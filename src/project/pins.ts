// The versions that a repository's manifests declare: its own, and those of its tools and libraries.
import { posix } from 'node:path'
import { isSetAside } from './state-names'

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
const SINGLE: Record<string, string> = {
  '.nvmrc': 'node',
  '.node-version': 'node',
  '.python-version': 'python',
  '.ruby-version': 'ruby',
  VERSION: OWN_VERSION,
}

/** Other places for a project's own version. */
const OWN_IN =
  /^(?:Info\.plist|pubspec\.yaml|setup\.(?:py|cfg)|build\.gradle(?:\.kts)?|gradle\.properties|.+\.csproj|mix\.exs|_?_version_?_?\.py)$/
const OWN = new RegExp(
  String.raw`(?:CFBundleShortVersionString</key>\s*<string>|<Version>|^\s*(?:__version__|version(?:Name)?)\s*[:= ]\s*["']?)(\d+\.${NUMBER})`,
  'm',
)

/** Each pattern captures a name and a version. */
const PATTERNS: [RegExp, RegExp][] = [
  [
    /^package\.json$/,
    new RegExp(String.raw`"(?:packageManager": *")?([\w@/.-]*\w)(?:": *"[~^>= v]*|@)(${NUMBER})`, 'g'),
  ],
  [
    /^(?:Cargo|pyproject|mise|\.mise)\.toml$/,
    new RegExp(String.raw`^([\w-]+) *= *(?:\{ *version *= *)?"[~^>= ]*(${NUMBER})`, 'gm'),
  ],
  [
    /^(?:pyproject\.toml|requirements.*\.txt)$/,
    new RegExp(String.raw`(?:^|")([\w.-]+)(?:\[[\w,-]+\])? *[=~>]= *(${NUMBER})`, 'gm'),
  ],
  [/^(?:go\.mod|\.tool-versions)$/, new RegExp(String.raw`^([a-z]+) +(${NUMBER})`, 'gm')],
  [
    /^(?:Dockerfile|(?:docker-)?compose.*\.ya?ml)$/,
    new RegExp(String.raw`(?:^FROM|image:) +(?:\S+/)?([\w-]+):(${NUMBER})`, 'gm'),
  ],
]

export function isPinning(path: string): boolean {
  const name = posix.basename(path)
  return (
    (Object.hasOwn(SINGLE, name) || OWN_IN.test(name) || PATTERNS.some(([file]) => file.test(name))) &&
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
}

export function pinsIn(path: string, text: string): Pin[] {
  const name = posix.basename(path)
  const [tool, version] = OWN_IN.test(name)
    ? [OWN_VERSION, OWN.exec(text)?.[1]]
    : [SINGLE[name], new RegExp(NUMBER).exec(text)?.[0]]
  if (tool !== undefined) return version === undefined ? [] : [{ path, tool, version }]
  return PATTERNS.filter(([file]) => file.test(name))
    .flatMap(([, pattern]) => [...text.matchAll(pattern)])
    .map(([, written = '', number = '']) => ({ path, tool: toolKey(written), version: number }))
}
