import { posix } from 'node:path'
import type { Statement } from '../../../document/language/statements'
import { homeFolder } from '../../../repository/discovery/places'
import { UNREADABLE } from '../../../support/encoding'
import { isOutside } from '../../../support/paths'
import { printable } from '../../../support/words'
import type { Claim } from '../claim'

/** A claim that some path exists. */
export interface PathReference extends Claim {
  written: string
  /** The paths that it may mean, the likeliest first. */
  readings: string[]
}

const PLACEHOLDER =
  /[<>$%|…]|\{[^,]*\}|(?<!\[)\.\.\.|(?:^|\/)path\/to\/|^(?:url|link|path|todo|tbd|here)$|\b(?:your|xxx?|nnn?|yyyy)\b/i
const ELSEWHERE =
  /^~|^\.git\/|^\/(?:home|Users|tmp|mnt|var|opt|root|etc|usr|workspaces?)\/|^[a-z]:[\\/]|^(?:www\.|[\w.-]+\.(?:com|org|net|io|dev|app|ai)(?:\/|$))|^[^/]*@.*\.\w+$/i

/** Claude Code's variables for a skill's and a plugin's own folder. Each pattern finds that folder in the path of the file. */
const FOLDER_VARIABLES: Partial<Record<string, RegExp>> = {
  CLAUDE_SKILL_DIR: /^.*(?=\/SKILL\.md$)|^(?:.*\/)?skills\/[^/]+(?=\/)/,
  CLAUDE_PLUGIN_ROOT: /^(?:.*\/)?(?=(?:skills|commands|agents|hooks)\/)/,
}

const MOST_FOLDERS = 4

export function isGlob(path: string): boolean {
  return /[*{]/.test(path)
}

/** The paths that a text may mean from each folder. None where it is no path of this repository. */
export function readingsOf(written: string, folders: string[]): string[] {
  const isGarbled = printable(written) !== written || written.includes(UNREADABLE)
  if (isGarbled || PLACEHOLDER.test(written) || ELSEWHERE.test(written)) return []
  const readings = folders.map((folder) =>
    posix.join(written.startsWith('/') ? '.' : folder, written).replace(/\/$/, ''),
  )
  return [...new Set(readings)].filter((path) => !isOutside(path) && path !== '.' && path !== '')
}

/** The path from the root, where the text starts with a variable for the file's own skill or plugin. */
export function withFolderVariable(written: string, file: string): string | undefined {
  const [, variable = '', rest = ''] = /^\$\{?([A-Z_]+)\}?\/(.+)/.exec(written) ?? []
  const folder = FOLDER_VARIABLES[variable]?.exec(file)?.[0]
  return folder === undefined ? undefined : posix.join(folder, rest)
}

/** The folders that a statement's paths may be relative to: those that its headings and introductions name, the file's, and the root. */
export function foldersAround({ headings, introductions }: Statement, file: string): string[] {
  const own = [...new Set([posix.dirname(file), homeFolder(file), '.'])]
  const named = [...headings, ...introductions]
    .reverse()
    .flatMap(
      (text) => text.match(/[\w.-]+(?:\/[\w.-]+)*\/(?![\w.])|[\w.-]+(?:\/[\w-]+)+(?![\w./-])|(?<=`)[\w-]+(?=`)/g) ?? [],
    )
  return [...named.slice(0, MOST_FOLDERS).flatMap((folder) => readingsOf(folder, own)), ...own]
}

/** The folders that a statement may mean by one that it names, as after `cd`. Unlike a path's readings, these may include the root. */
export function foldersMeant(written: string, statement: Statement, file: string): string[] {
  return readingsOf(posix.join(written, 'file'), foldersAround(statement, file)).map((path) => posix.dirname(path))
}
