// Which files `fix` may edit. Any edit makes a state file count as fresh, so an agent makes one only where the user asks by name.
import type { AuditSession, OpenFile } from '../audit/session'
import type { AuditedFile } from '../audit/subjects'
import type { Statement } from '../document/language/statements'
import { isInstructionFile } from '../repository/discovery/places'
import { fromTypedPath } from '../repository/project/project'
import type { FixResult } from '../report/fix-result'
import { isAtOrUnder, isMarkdown, typedFrom } from '../support/paths'
import { code, shellWord } from '../support/words'

/** Whether someone has turned down correcting the statement. `newNames` are what its certain edits would write. */
export type IsDeclined = (file: AuditedFile, statement: Statement, newNames?: string[]) => boolean

/** Neither a folder, nor a glob, nor the config file's `path` names a file. */
export function isNamed({ invocation, project: { tree, repository } }: AuditSession, file: OpenFile): boolean {
  const typed = invocation.isUnattended ? [] : (invocation.given.path ?? [])
  return typed.some((path) => tree.realPathOf(fromTypedPath(tree.root, repository.prefix, path)) === file.realPath)
}

export function isEditable(session: AuditSession, file: OpenFile): boolean {
  return session.invocation.isUnattended ? isEditableUnattended(file) : !file.isState || isNamed(session, file)
}

/** An instruction file may be a link to a program, and a Markdown file among the workflows is one itself. */
export function isEditableUnattended({ realPath, isState }: Pick<OpenFile, 'realPath' | 'isState'>): boolean {
  const isText = isMarkdown(realPath) || isInstructionFile(realPath)
  return !isState && isText && !isAtOrUnder(realPath, '.github/workflows')
}

/** Each line of a state file that was not named says how to have it corrected. */
export function withAdviceToName(session: AuditSession, left: FixResult['left']): FixResult['left'] {
  return left.map((line) => {
    const file = session.files.find(({ path }) => path === line.path)
    if (!file || isEditable(session, file)) return line
    const name = shellWord(typedFrom(session.project.repository.prefix, file.path))
    return { ...line, reason: `An agent edits a state file only if you name it: add ${code(name)} to the command.` }
  })
}
