// Answers follow their statements from one document to another.
import { homeFolder } from '../repository/discovery/places'
import { commitsTouching } from '../repository/git/commits'
import type { RepositoryHistory } from '../repository/history/repository-history'
import type { Snapshot } from '../repository/snapshot/snapshot'
import { ifPossible } from '../support/failure'
import type { Answer, DocumentRecord } from './record/record'
import { auditedFileOf, subjectsOf, type AuditedFile } from './subjects'

/** The file's `records`, under its present and former names, and the verdicts that have `moved` to it from other files. */
export async function shareOf(
  history: RepositoryHistory,
  all: DocumentRecord[],
  file: AuditedFile,
  workTree: Snapshot,
): Promise<{ records: DocumentRecord[]; moved: Answer[] }> {
  const records = all.filter(
    ({ path }) => history.project.tree.realPathOf(path) === file.realPath || path === file.path,
  )
  const idsOf = ({ statements }: Answer): string[] => statements.map(({ id }) => id)
  const answered = new Set(records.flatMap(({ answers }) => answers.flatMap(idsOf)))
  const moved: Answer[] = []
  for (const other of all.filter((record) => !records.includes(record))) {
    const wanted = other.answers.filter((answer) => !idsOf(answer).some((id) => answered.has(id)))
    const arrived = await answersThatMoved(history, { ...other, answers: wanted }, file, workTree)
    // A file that has taken most of another's statements, and left it none, is that file under a new name.
    if (arrived.length * 2 > other.answers.length && !(await isStillInUse(other, file, workTree))) records.push(other)
    moved.push(...arrived.filter(({ verdict }) => verdict !== 'skip'))
  }
  return { records, moved }
}

async function isStillInUse(record: DocumentRecord, file: AuditedFile, workTree: Snapshot): Promise<boolean> {
  return (await answersIn(file, await workTree.read(record.path), record.answers)).length > 0
}

/** The answers of another document whose statements have left it for this file. */
async function answersThatMoved(
  { repository }: RepositoryHistory,
  record: DocumentRecord,
  file: AuditedFile,
  workTree: Snapshot,
): Promise<Answer[]> {
  const here = record.answers.filter((answer) => isIn(file, answer))
  if (here.length === 0) return here
  const stayed = await answersIn(file, await workTree.read(record.path), here)
  const left = here.filter((answer) => !stayed.includes(answer))
  const { git, head, blobs } = repository
  if (left.length === 0 || head === undefined || homeFolder(record.path) === homeFolder(file.realPath)) return left

  // What both files said when the record was written was a copy, perhaps about another package.
  const [written] = await commitsTouching(git, { revisions: [head], path: record.sources[0] ?? '', most: 1 })
  const [there, beside] = await Promise.all(
    [record.path, file.realPath].map((path) => blobs.textAt(written?.id ?? head, path)),
  )
  const copies = await answersIn(file, beside, await answersIn(file, there, left))
  return left.filter((answer) => !copies.includes(answer))
}

/** Those of the answers whose statements a text has. It is read as a file of the same kind as `file`. */
async function answersIn(file: AuditedFile, text: string | undefined, answers: Answer[]): Promise<Answer[]> {
  const version = text === undefined || answers.length === 0 ? undefined : await ifPossible(auditedFileOf(file, text))
  return version ? answers.filter((answer) => isIn(version, answer)) : []
}

function isIn(file: AuditedFile, { statements }: Answer): boolean {
  return statements.every((subject) => subjectsOf(file).has(subject))
}
