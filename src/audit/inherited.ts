// Answers follow their statements from one document to another.
import { homeFolder } from '../repository/discovery/places'
import { commitsTouching } from '../repository/git/commits'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { ifPossible } from '../support/failure'
import type { Answer, DocumentRecord } from './record/record'
import { auditedFileOf, subjectsOf, type AuditedFile } from './subjects'

/** The answers of another document whose statements have left it for this file. */
export async function answersThatMoved(
  history: RepositoryHistory,
  record: DocumentRecord,
  file: AuditedFile,
): Promise<Answer[]> {
  const { project, repository } = history
  const answeredIn = async (text: string | undefined, answers: Answer[]): Promise<Answer[]> => {
    const version = text === undefined || answers.length === 0 ? undefined : await ifPossible(auditedFileOf(file, text))
    return version ? answers.filter((answer) => isIn(version, answer)) : []
  }
  const here = record.answers.filter((answer) => isIn(file, answer))
  if (here.length === 0 || project.tree.realPathOf(record.path) === file.realPath) return here
  const stayed = await answeredIn(await project.tree.tryReadText(record.path), here)
  const left = here.filter((answer) => !stayed.includes(answer))
  const { git, head, blobs } = repository
  if (left.length === 0 || head === undefined || homeFolder(record.path) === homeFolder(file.realPath)) return left

  // What both files said when the record was written was a copy, perhaps about another package.
  const [written] = await commitsTouching(git, { revisions: [head], path: record.sources[0] ?? '', most: 1 })
  const [there, beside] = await Promise.all(
    [record.path, file.realPath].map((path) => blobs.textAt(written?.id ?? head, path)),
  )
  const copies = await answeredIn(beside, await answeredIn(there, left))
  return left.filter((answer) => !copies.includes(answer))
}

function isIn(file: AuditedFile, { statements }: Answer): boolean {
  return statements.every((subject) => subjectsOf(file).has(subject))
}
