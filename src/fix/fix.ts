import { check, withoutFetching, type CheckOutcome } from '../check/check'
import { answersTo } from '../check/coverage'
import type { Invocation } from '../repository/project/project'
import type { FixResult } from '../report/fix-result'
import { falseLinesOf, verdictOf } from '../report/verdict'
import { unifiedDiff } from '../support/diff'
import { Failure } from '../support/failure'
import { nonEmpty } from '../support/text'
import { isEditableUnattended, type IsDeclined } from './editable'
import { repairsIn, type FileRepair } from './repairs'
import { writeRepairs } from './write-repairs'

/** Follows certain renames and corrects letter case. It moves no date: nobody has reread the file. */
export async function fixFiles(invocation: Invocation, options: { dryRun: boolean }): Promise<FixResult> {
  return (await fixCertain(invocation, options)).result
}

/** `before` and `outcome` are those of a check before the edits, and of one after them. */
export async function fixCertain(
  invocation: Invocation,
  { dryRun, isDeclined }: { dryRun: boolean; isDeclined?: IsDeclined },
): Promise<{ result: FixResult; repairs: FileRepair[]; before: CheckOutcome; outcome: CheckOutcome }> {
  const before = await check(invocation)
  const root = before.run?.project?.tree.root
  const obstacle = before.report.findings.find(
    (finding) => verdictOf(finding) === 'unknown' && finding.rule !== 'unreadable-date',
  )
  if (obstacle) {
    throw new Failure(obstacle.rule, obstacle.message, obstacle.help, { path: obstacle.path })
  }

  const repairs = await repairsIn(before, (file, statement, newNames) => {
    const isState = file.settings.profile !== 'instructions'
    const isBarred = invocation.isUnattended === true && !isEditableUnattended({ realPath: file.realPath, isState })
    return isBarred || isDeclined?.(file, statement, newNames) === true
  })
  if (root !== undefined) await writeRepairs(root, repairs, before.run?.audit, dryRun)
  const assumedFiles = dryRun ? new Map(repairs.map(({ path, after }) => [path, after])) : undefined
  const outcome = repairs.length > 0 ? await check({ ...withoutFetching(invocation), assumedFiles }) : before
  const result: FixResult = {
    schema: 'statefresh/fix/1',
    dry_run: dryRun,
    fixed: repairs.flatMap(({ fixed }) => fixed),
    left: leftIn(outcome),
    diff: nonEmpty(repairs.map((repair) => unifiedDiff(repair.path, repair.before, repair.after)).join('')),
  }
  return { result, repairs, before, outcome }
}

/** The lines that are still false, each with the reason that an agent's run has recorded for leaving it. */
export function leftIn({ report, run }: CheckOutcome): FixResult['left'] {
  return falseLinesOf(report).map((finding) => {
    const { path, line = 0 } = finding
    const file = run?.files.find((each) => each.path === path)?.checker?.file
    const onLine = [...(file ? answersTo(file) : [])].filter(([each]) => each.line <= line && line <= each.endLine)
    return { ...finding, reason: onLine.map(([, answer]) => answer.left).find(Boolean) }
  })
}
