import { isReliedOn, outerFolderOf } from '../../../document/language/stance'
import { commandsIn, type ShellCommand } from '../../../document/markdown/commands'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { oncePer } from '../../../support/collections'
import type { CheckedFile, Claim } from '../claim'
import { foldersMeant } from './path-readings'

export type CommandClaim = ShellCommand & Pick<Claim, 'statement'>

export const commandsOf = oncePer((file: CheckedFile): CommandClaim[] =>
  [...commandsIn(file.document, file.statements)].flatMap(([statement, commands]) =>
    commands.map((command) => {
      const [folder, ...otherFolders] = [command.folder, ...command.otherFolders].map(
        (each) => each ?? outerFolderOf(statement),
      )
      return { ...command, statement, folder, otherFolders }
    }),
  ),
)

/** The commands that readers are told they can run. */
export function commandsSaidToWork(file: CheckedFile): CommandClaim[] {
  return commandsOf(file).filter((command) => isReliedOn(command.statement, command))
}

export type CommandPlace = Pick<CommandClaim, 'statement' | 'folder' | 'otherFolders'>

/** Where a command may run in several folders, it fails only if it fails in each. */
export async function lookUpInEachFolder<Answer extends Lookup>(
  { statement, folder, otherFolders }: CommandPlace,
  snapshot: Snapshot,
  { realPath }: CheckedFile,
  lookUp: (folder: string | undefined) => Promise<Answer | undefined>,
): Promise<Answer | undefined> {
  if (otherFolders.length === 0) return lookUp(folder)
  const meant = (written: string): string[] => foldersMeant(written, statement, realPath)
  const readings = [folder, ...otherFolders]
  // No reader is in a folder that does not exist. One outside the repository may, and may have anything.
  const isOutside = (written: string | undefined): boolean => written !== undefined && meant(written).length === 0
  const possible = readings.filter(
    (written) => written === undefined || meant(written).some((path) => path === '.' || snapshot.has(path)),
  )
  if (readings.some(isOutside) || !possible.some(Boolean)) return undefined

  const answers = await Promise.all(possible.map(lookUp))
  const known = answers.filter((answer) => answer !== undefined)
  const holding = known.find(({ holds }) => holds)
  const deciding = holding ?? (known.length === answers.length ? known.at(-1) : undefined)
  return deciding && { ...deciding, places: [...new Set([deciding, ...known].flatMap(({ places = [] }) => places))] }
}
