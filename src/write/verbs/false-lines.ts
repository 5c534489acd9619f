// Runs `check` on a text that a write verb is about to date, or has just written.
import type { Invocation } from '../../repository/project/project'
import type { Finding } from '../../report/report'
import type { WriteResult } from '../../report/results'
import { falseLinesOf } from '../../report/verdict'
import { disproves } from '../../rules/registry'
import { handKeptSections } from '../../document/state/advice'
import { Refusal } from '../../support/failure'
import { code, listOf } from '../../support/words'
import type { Draft } from '../draft'
import { check, withoutFetching } from '../../check/check'

const MOST_EXPLAINED = 5

/** What is still false, or still for a person to reread, in the text that `sync` wrote or would write. */
export async function leftAfterSync(
  draft: Draft,
  invocation: Invocation,
): Promise<Pick<WriteResult, 'needs_review' | 'still_false'>> {
  return { needs_review: handKeptSections(draft.document), still_false: await falseIn(draft, invocation) }
}

/** A new date tells readers that the whole file is true, so a file with false lines gets none. */
export async function refuseIfFalse(draft: Draft, invocation: Invocation): Promise<void> {
  const findings = falseLinesOf({ findings: await falseIn(draft, invocation) })
  if (findings.length === 0) return
  findings.sort((left, right) => (left.line ?? 0) - (right.line ?? 0))
  const lines = listOf(findings.map(({ line = 1 }) => String(line)))
  const reasons = findings.slice(0, MOST_EXPLAINED).map(({ line = 1, message }) => `Line ${line}: ${message}`)
  throw new Refusal(
    'false-lines',
    `${code(draft.path)} is false on ${findings.length > 1 ? 'lines' : 'line'} ${lines}, so it was not stamped. ${reasons.join(' ')}`,
    'Correct each line, then run `touch` again. If they are true after all, pass `--force`.',
    { path: draft.path, line: findings[0]?.line },
  )
}

async function falseIn({ path, source }: Draft, invocation: Invocation): Promise<Finding[]> {
  const { report } = await check({ ...withoutFetching(invocation), assumedFiles: new Map([[path, source]]) })
  return report.findings.filter((finding) => finding.path === path && disproves(finding.rule))
}
