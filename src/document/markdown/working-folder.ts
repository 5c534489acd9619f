// Where a command runs. A block may be a script, or a list whose entries each start afresh, so there can be several answers.
import { posix } from 'node:path'

/** The folders that a reader may be in, the likeliest first. Undefined is the one that they started in. */
export type Folders = (string | undefined)[]

export interface Shell {
  folders: Folders
  /** Where `cd -` leads. */
  previous: Folders
  /** Where `popd` leads. */
  pushedFrom?: Shell
  /** Whether the line has had a `cd`. Only those on one line surely add up. */
  hasMoved?: boolean
}

export const NEW_SHELL: Shell = { folders: [undefined], previous: [undefined] }

const LONGEST_FOLDER = 300
const MOST_READINGS = 8

export function changesFolder(program: string): boolean {
  return /^(?:cd|pushd|popd)$/.test(program)
}

export function shellAfter(shell: Shell, program: string, args: string[]): Shell {
  if (!changesFolder(program)) return shell
  if (program === 'popd') return shell.pushedFrom ?? NEW_SHELL
  const target = args.find((arg) => !/^-./.test(arg)) ?? '~'
  return {
    folders: target === '-' ? shell.previous : foldersAfter(target, shell),
    previous: shell.folders,
    pushedFrom: program === 'pushd' ? shell : shell.pushedFrom,
    hasMoved: true,
  }
}

/** The reader may have stayed, or be back where they started. */
export function perhapsAfresh(shell: Shell): Shell {
  return { ...shell, folders: [...new Set([...shell.folders, undefined])] }
}

function foldersAfter(target: string, { folders, hasMoved }: Shell): Folders {
  if (/^[/~$]/.test(target)) return [target]
  const climbs = target.startsWith('..')
  // A `cd ..` shows that the reader has stayed.
  const origins = climbs && folders.some(Boolean) ? folders.filter(Boolean) : folders
  const reached = origins.map((from) =>
    from === undefined || from.length > LONGEST_FOLDER ? target : posix.join(from, target),
  )
  return [...new Set(hasMoved || climbs ? reached : [target, ...reached])].slice(0, MOST_READINGS)
}
