import type { Invocation } from '../repository/project/project'
import type { FixResult } from '../report/results'
import { falseLinesOf, verdictOf } from '../report/verdict'
import { unifiedDiff } from '../support/diff'
import { Failure } from '../support/failure'
import { nonEmpty } from '../support/text'
import { rewriteFiles } from '../write/replace-text'
import { check, withoutFetching } from '../check/check'
import { repairsIn } from './repairs'

/** Follows certain renames and corrects letter case. It moves no date: nobody has reread the file. */
export async function fixFiles(invocation: Invocation, { dryRun }: { dryRun: boolean }): Promise<FixResult> {
  const outcome = await check(invocation)
  const root = outcome.run?.project?.tree.root
  const obstacle = outcome.report.findings.find(
    (finding) => verdictOf(finding) === 'unknown' && finding.rule !== 'unreadable-date',
  )
  if (obstacle) {
    throw new Failure(obstacle.rule, obstacle.message, obstacle.help, { path: obstacle.path })
  }

  const repairs = await repairsIn(outcome)
  if (root !== undefined) await rewriteFiles(root, repairs, dryRun)
  const assumedFiles = dryRun ? new Map(repairs.map(({ path, after }) => [path, after])) : undefined
  const { report } = repairs.length > 0 ? await check({ ...withoutFetching(invocation), assumedFiles }) : outcome
  return {
    schema: 'statefresh/fix/1',
    dry_run: dryRun,
    fixed: repairs.flatMap(({ fixed }) => fixed),
    left: falseLinesOf(report),
    diff: nonEmpty(repairs.map(({ path, before, after }) => unifiedDiff(path, before, after)).join('')),
  }
}
