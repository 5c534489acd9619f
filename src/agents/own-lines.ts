// The lines that an agent answers for: those that its work broke, and those that it wrote in an audited file.
import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { askableUnits, openUnits } from '../audit/askable'
import { whyNotRecordable } from '../audit/recordable'
import { isSettled, subjectsOf } from '../audit/subjects'
import type { CheckOutcome } from '../check/check'
import type { ClaimChecker } from '../check/claim-checker'
import { addedStatements } from '../check/compare'
import { answersTo } from '../check/coverage'
import type { Statement } from '../document/language/statements'
import type { WrittenLine } from '../render/stop'
import type { Finding } from '../report/report'
import { isAboutALine } from '../report/verdict'
import type { CheckedClaim } from '../rules/claims/claim'
import { oncePer } from '../support/collections'
import { ifPossible } from '../support/failure'
import { isAtOrUnder } from '../support/paths'
import type { OwnWork } from './own-work'
import { keyOfClaim } from './session-start'

/** Something to ask about. It has been asked before if any of its `marks` has. */
export interface Ask<Subject> {
  subject: Subject
  marks: string[]
}

interface BrokenLine {
  finding: Finding
  claim: CheckedClaim
  checker: ClaimChecker
}

/**
 * The lines that the work made false, or whose evidence it changed. `outcome` must compare with the work's `since`.
 * Without `work`, all that the check calls introduced counts.
 */
export async function brokenBy(work: OwnWork | undefined, outcome: CheckOutcome): Promise<Ask<Finding>[]> {
  const { report, run, findings = [] } = outcome
  const placeOf = ({ rule, line, path, message }: Finding): string => [rule, line, path, message].join()
  const judged = new Map(findings.map((finding) => [placeOf(finding), finding]))
  const asks = report.findings.filter(isAboutALine).map(async (finding): Promise<Ask<Finding>[]> => {
    const claim = judged.get(placeOf(finding))?.claim
    const checker = run?.files.find(({ path }) => path === finding.path)?.checker
    if (!claim || !checker) return []
    const isOwn = work ? await isOwnBreak({ finding, claim, checker }, work) : finding.introduced
    return isOwn ? [{ subject: finding, marks: marksOf(claim, checker) }] : []
  })
  return (await Promise.all(asks)).flat()
}

/** The statements that the work added to an audited file, or edited there, and that have no answer yet. */
export async function writtenBy(work: OwnWork | undefined, { run }: CheckOutcome): Promise<Ask<WrittenLine>[]> {
  const asks = (run?.files ?? []).map(async ({ checker }): Promise<Ask<WrittenLine>[]> => {
    if (!checker?.file.audit?.records.length) return []
    const { file, history } = checker
    const written = await statementsWritten(checker, work)
    if (written.size === 0 || (await whyNotRecordable(history.project.tree, file))) return []
    const settled = new Set(
      checker.file.audit.answeredIn(file).flatMap((each) => (isSettled(each) ? each.statements : [])),
    )
    return openUnits(askableUnits(file), (each) => written.has(each) && !settled.has(each)).map((statements) => ({
      subject: { path: file.path, line: statements[0].line, text: statements.map(({ text }) => text).join(' ') },
      marks: [`answer ${statements.map((each) => subjectsOf(file).of(each).id).join()}`],
    }))
  })
  return (await Promise.all(asks)).flat()
}

async function isOwnBreak(broken: BrokenLine, work: OwnWork): Promise<boolean> {
  if (broken.finding.introduced) return !(await isFromUncommittedWork(broken, work))
  // In a repository that had no commit, all is new.
  if (work.since.length === 0) return !work.start.keys.includes(keyOfClaim(broken.claim))
  if (work.start.failing.includes(keyOfClaim(broken.claim))) return false
  return (await hasOutdatedOwnAnswer(broken)) || restsOnIgnoredPlans(broken, work)
}

/** No commit has the plans that git ignores, so the check takes them to have been as they are now. */
async function restsOnIgnoredPlans(
  { finding, checker: { file, history } }: BrokenLine,
  work: OwnWork,
): Promise<boolean> {
  const isPlanning = (path = file.realPath): boolean =>
    path !== file.realPath && isAtOrUnder(path, posix.dirname(file.realPath))
  if (file.settings.profile !== 'gsd' || !finding.evidence?.some(({ path }) => isPlanning(path))) return false
  const { tree } = history.project
  return (
    await Promise.all(work.paths.filter((path) => isPlanning(path)).map((path) => tree.isIgnored(path)))
  ).includes(true)
}

/** An answer from this session held when it was recorded. So the work changed its evidence, though that fails at the base too. */
async function hasOutdatedOwnAnswer({ claim, checker: { file } }: BrokenLine): Promise<boolean> {
  if (claim.rule !== 'evidence-changed') return false
  const answer = answersTo(file).get(claim.statement)
  const atBase = answersTo({ ...file, audit: await file.audit?.atFork() }).get(claim.statement)
  return answer?.verdict === 'true' && !isDeepStrictEqual(answer.probes, atBase?.probes)
}

/** The check compares with commits, so it also calls introduced what was uncommitted when the session began. */
async function isFromUncommittedWork({ finding, claim, checker }: BrokenLine, work: OwnWork): Promise<boolean> {
  const { rule, evidence = [] } = finding
  const { head, files, keys, checked } = work.start
  if (Object.keys(files).length === 0) return false
  if (keys.includes(keyOfClaim(claim))) return true
  // The start hook could not see into a commit or a file that came later, nor know of a verdict that was given later.
  if (work.since[0] === head && checked.includes(checker.file.path) && rule !== 'audit-false') return false
  const isChanged = (place: string): boolean => work.paths.some((path) => isAtOrUnder(path, place))
  if (evidence.some(({ path }) => path !== undefined && path !== checker.file.realPath && isChanged(path))) return false
  return !(await statementsWritten(checker, work)).has(claim.statement)
}

const statementsWritten = oncePer(async (checker: ClaimChecker, work: OwnWork | undefined): Promise<Set<Statement>> => {
  const { file } = checker
  if (work && !work.paths.includes(file.realPath)) return new Set()
  const uncommitted = new Set(work?.start.statements)
  const added = (await ifPossible(addedStatements(checker))) ?? []
  return new Set(added.filter((statement) => !uncommitted.has(subjectsOf(file).of(statement).id)))
})

/** A break stays the same if its line is reworded, or moves to another file. Once a new answer settles it, it can break anew. */
function marksOf(claim: CheckedClaim, { file }: ClaimChecker): string[] {
  const isAudited = claim.rule === 'audit-false' || claim.rule === 'evidence-changed'
  const probes = isAudited ? JSON.stringify(answersTo(file).get(claim.statement)?.probes) : ''
  return [file.path, subjectsOf(file).of(claim.statement).id].map((place) => `${keyOfClaim(claim)} ${place} ${probes}`)
}
