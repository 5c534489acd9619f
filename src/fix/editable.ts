// Any edit makes a state file count as fresh, so an agent makes one only where the user asks for it by name.
import type { AuditSession, OpenFile } from '../audit/session'
import { fromTypedPath } from '../repository/project/project'
import type { FixResult } from '../report/fix-result'
import { typedFrom } from '../support/paths'
import { code, shellWord } from '../support/words'

/** Neither a folder, nor a glob, nor the config file's `path` names a file. */
export function isNamed({ invocation, project: { tree, repository } }: AuditSession, file: OpenFile): boolean {
  const typed = invocation.given.path ?? []
  return typed.some((path) => tree.realPathOf(fromTypedPath(tree.root, repository.prefix, path)) === file.realPath)
}

export function isEditable(session: AuditSession, file: OpenFile): boolean {
  return !file.isState || isNamed(session, file)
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
