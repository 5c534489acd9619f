import { isReliedOn, outerFolderOf } from '../../../document/language/stance'
import { commandsIn, type ShellCommand } from '../../../document/markdown/commands'
import { oncePer } from '../../../support/collections'
import type { CheckedFile, Claim } from '../claim'

export type CommandClaim = ShellCommand & Pick<Claim, 'statement'>

export const commandsOf = oncePer((file: CheckedFile): CommandClaim[] =>
  [...commandsIn(file.document, file.statements)].flatMap(([statement, commands]) =>
    commands.map((command) => ({ ...command, statement, folder: command.folder ?? outerFolderOf(statement) })),
  ),
)

/** The commands that readers are told they can run. */
export function commandsSaidToWork(file: CheckedFile): CommandClaim[] {
  return commandsOf(file).filter((command) => isReliedOn(command.statement, command))
}
