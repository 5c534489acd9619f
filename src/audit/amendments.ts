// What a change does to the verdicts that its base has, so that a reviewer sees a finding that was only made to go away.
import { INDEX } from '../repository/git/blobs'
import { changesBetween, WORK_TREE } from '../repository/git/changes'
import { earlierVersion } from '../repository/history/versions'
import type { AuditAmendment } from '../report/audit-results'
import { RECORD_PATH } from '../settings/config'
import { ifPossible } from '../support/failure'
import { isAtOrUnder } from '../support/paths'
import type { Audit } from './audit'
import type { Answer } from './record/record'
import { auditedFileOf, type AuditedFile } from './subjects'

export async function amendmentsIn(audit: Audit, files: AuditedFile[]): Promise<AuditAmendment[]> {
  const { fork, project, repository } = audit.history
  if (fork === undefined) return []
  const changes = await changesBetween(repository.git, fork, WORK_TREE)
  const changed = new Set([...changes.map(({ path }) => path), ...(await project.tree.untracked())])
  const hasNewRecord = [...changed].some((path) => isAtOrUnder(path, RECORD_PATH))
  const touched = files.filter(({ realPath }) => hasNewRecord || changed.has(realPath))
  const before = touched.length > 0 ? await audit.atFork() : undefined
  if (!before) return []

  // A statement may have moved, with its answer, to another of the files.
  const stillAnswered = await Promise.all(touched.map(async (file) => (await before.of(file)).answeredIn(file)))
  const standing = new Set(stillAnswered.flat().map(({ answer }) => answer))

  const perFile = touched.map(async (file) => {
    const [old, own] = await Promise.all([before.of(file), audit.of(file)])
    const [kept, now] = [old.answeredIn(file), own.answeredIn(file)]
    const answerTo = new Map(now.flatMap(({ answer, statements }) => statements.map((each) => [each, answer])))
    const amendment = (change: AuditAmendment['change'], answer: Answer, line?: number): AuditAmendment => {
      const was = answer.verdict === 'false' ? 'false' : 'true'
      return { path: file.path, line, text: answer.statements[0]?.text ?? '', change, was }
    }

    const altered = kept.flatMap(({ answer, statements: [first] }) => {
      const change = changeOf(answer, first && answerTo.get(first))
      return change ? [amendment(change, answer, first?.line)] : []
    })
    const known = new Set(kept.flatMap(({ answer, statements }) => (answer.verdict === 'skip' ? [] : statements)))
    const acknowledged = now
      .filter(({ answer, statements }) => answer.acknowledged && !statements.some((each) => known.has(each)))
      .map(({ answer, statements }) => amendment('acknowledged', answer, statements[0]?.line))

    const step = { earlier: fork, later: INDEX, path: file.realPath }
    const isEdited = old.records.length > 0 && changed.has(file.realPath)
    const version = isEdited ? await earlierVersion(repository, step, file.document.text) : undefined
    const atFork = version && (await ifPossible(auditedFileOf(file, version.text)))
    const dropped = (atFork ? old.answeredIn(atFork) : [])
      .filter(({ answer }) => answer.verdict !== 'skip' && !standing.has(answer))
      .map(({ answer }) => amendment('dropped', answer))
    return [...altered, ...acknowledged, ...dropped]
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
