import type { ShellCommand } from '../../../../document/markdown/commands'
import type { Snapshot } from '../../../../repository/snapshot/snapshot'

export interface ScriptCall {
  name: string
  /** The folder or workspace that a flag names. `/` is the root. */
  place?: string
}

/** The file that defines a script, or false where the program would fail. Undefined where that cannot be told. */
export type ScriptAnswer = string | false | undefined

/** A program that runs a project's named scripts: how it is called, and where it finds them. */
export interface Runner {
  noun: string
  /** The names of its manifest, the one that it prefers first. */
  manifests: string[]
  /** In a folder without a manifest, it takes the nearest above. */
  searchesUpwards?: true
  callsOf: (command: ShellCommand) => ScriptCall[]
  lookUp: (call: ScriptCall & ShellCommand, manifest: string, snapshot: Snapshot) => Promise<ScriptAnswer>
}

export const SCRIPT_NAME = /^[a-z_][\w:./-]*$/i

/** The words that are no flags, and the value of the flag that says where to run. */
export function operands(args: string[], placeFlag: RegExp): { words: string[]; place?: string } {
  const parts = args.flatMap((arg) => (arg.startsWith('--') ? arg.split('=') : [arg]))
  const own = parts.includes('--') ? parts.slice(0, parts.indexOf('--')) : parts
  const isPlace = (_: string, index: number): boolean => placeFlag.test(own[index - 1] ?? '')
  return { words: own.filter((word, index) => !/^-|=/.test(word) && !isPlace(word, index)), place: own.find(isPlace) }
}

/** A manifest and all the files that it includes, by path. The text is undefined for one that cannot be read. */
export async function withIncludes(
  manifest: string,
  snapshot: Snapshot,
  includesOf: (text: string, path: string) => string[],
): Promise<Map<string, string | undefined>> {
  const texts = new Map<string, string | undefined>([[manifest, undefined]])
  for (const path of texts.keys()) {
    const text = (await snapshot.read(path))?.replace(/\\\r?\n\s*/g, ' ')
    texts.set(path, text)
    for (const other of text === undefined ? [] : includesOf(text, path)) {
      if (!texts.has(other)) texts.set(other, undefined)
    }
  }
  return texts
}
