// What `check` adds to the write verbs, which cannot judge a file themselves.
import type { Invocation } from '../repository/project/project'
import type { Finding } from '../report/report'
import type { WriteResult } from '../report/results'
import { falseLinesOf } from '../report/verdict'
import { disproves } from '../rules/registry'
import { handKeptSections } from '../document/state/advice'
import { Refusal } from '../support/failure'
import { code, listOf } from '../support/words'
import type { Draft } from '../write/draft'
import { check, withoutFetching } from '../check/check'

const MOST_EXPLAINED = 5

/** What `sync` could not make true in the text that it gave, or on a dry run would give, to a file. */
export async function leftAfterSync(
  draft: Draft,
  invocation: Invocation,
): Promise<Pick<WriteResult, 'needs_review' | 'still_false'>> {
  return { needs_review: handKeptSections(draft.document), still_false: await falseIn(draft, invocation) }
}

/** A new date says that the whole file holds. */
export async function refuseToVouch(draft: Draft, invocation: Invocation): Promise<void> {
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
