// What a change does to the verdicts that its base has, so that a reviewer sees a finding that was only made to go away.
import { INDEX } from '../repository/git/blobs'
import { changesBetween, WORK_TREE } from '../repository/git/changes'
import type { Repository } from '../repository/git/repository'
import { earlierVersion } from '../repository/history/versions'
import { statementsOf } from '../document/language/statements'
import { tryParseDocument } from '../document/markdown/document'
import type { AuditAmendment } from '../report/audit-results'
import { ifPossible } from '../support/failure'
import { truncate } from '../support/words'
import { Audit, type FileAudit } from './audit'
import { isInRecord, parseAnswer, type Answer, type RecordedAnswer } from './record'
import type { AuditedFile } from './subjects'

export async function amendmentsIn(audit: Audit, fork: string, files: AuditedFile[]): Promise<AuditAmendment[]> {
  const { history, answers } = audit
  const { repository } = history
  const changes = await changesBetween(repository.git, fork, WORK_TREE)
  const changed = new Set([...changes.map(({ path }) => path), ...(await history.project.tree.untracked())])
  const replaced = changes
    .filter(({ path, status }) => isInRecord(path) && status !== 'A')
    .map(async ({ path }) => {
      const text = repository.blobs.textAt(fork, path)
      return (await ifPossible(text.then((old = '') => parseAnswer(path, old)))) ?? []
    })
  const before = new Audit(history, [
    ...answers.filter(({ file }) => !changed.has(file)),
    ...(await Promise.all(replaced)).flat(),
  ])
  const hasNewRecord = [...changed].some(isInRecord)

  // A statement may have moved, with its answer, to another of the files.
  const stillAnswered = await Promise.all(files.map(async (file) => (await before.of(file)).answeredIn(file)))
  const standing = new Set(stillAnswered.flat().map(({ answer }) => answer))

  const perFile = files
    .filter(({ realPath }) => hasNewRecord || changed.has(realPath))
    .map(async (file) => {
      const [old, own] = await Promise.all([before.of(file), audit.of(file)])
      const now = own.answeredIn(file)
      const answerTo = new Map(
        now.flatMap(({ answer, statements }) => statements.map((statement) => [statement, answer])),
      )
      const kept = old.answeredIn(file)
      const amendment = (
        change: AuditAmendment['change'],
        { verdict, statements }: Answer,
        line?: number,
      ): AuditAmendment => ({
        path: file.path,
        line,
        text: truncate(statements[0]?.text ?? '', 300),
        change,
        was: verdict === 'false' ? 'false' : 'true',
      })

      const altered = kept.flatMap(({ answer, statements: [first] }) => {
        const next = first && answerTo.get(first)
        const change = changeOf(answer, next)
        return change ? [amendment(change, answer, first?.line)] : []
      })
      const known = new Set(kept.flatMap(({ answer, statements }) => (answer.verdict === 'skip' ? [] : statements)))
      const acknowledged = now.filter(
        ({ answer, statements }) => answer.acknowledged && !statements.some((each) => known.has(each)),
      )
      const edited = (await answeredAtFork(repository, fork, file, old)).filter((answer) => !standing.has(answer))
      return [
        ...altered,
        ...acknowledged.map(({ answer, statements }) => amendment('acknowledged', answer, statements[0]?.line)),
        ...edited.map((answer) => amendment('dropped', answer)),
      ]
    })
  return (await Promise.all(perFile)).flat()
}

function changeOf(old: Answer, next: Answer | undefined): AuditAmendment['change'] | undefined {
  if (old.verdict === 'skip' || next?.verdict === 'false') return undefined
  if (next?.verdict !== 'true') return 'dropped'
  if (old.verdict === 'false') return 'overruled'
  const evidenceOf = ({ probes }: Answer): string =>
    JSON.stringify(probes.map((probe) => ({ ...probe, files: undefined })))
  return evidenceOf(old) === evidenceOf(next) ? undefined : next.acknowledged ? 'acknowledged' : 'replaced'
}

async function answeredAtFork(
  repository: Repository,
  fork: string,
  file: AuditedFile,
  audit: FileAudit,
): Promise<RecordedAnswer[]> {
  if (audit.answers.length === 0) return []
  const version = await earlierVersion(
    repository,
    { earlier: fork, later: INDEX, path: file.realPath },
    file.document.text,
  )
  const document = version && (await tryParseDocument(version.text))
  const answered = document ? audit.answeredIn({ ...file, document, statements: statementsOf(document) }) : []
  return answered.map(({ answer }) => answer).filter(({ verdict }) => verdict !== 'skip')
}
