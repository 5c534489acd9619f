import type { Invocation } from '../project/project'
import type { WriteResult } from '../report/results'
import { disproves } from '../rules/registry'
import { handKeptSections } from '../state/advice'
import type { Draft } from '../write/draft'
import { check, withoutFetching } from './check'

/** What `sync` could not make true in the text that it gave, or on a dry run would give, to a file. */
export async function leftAfterSync(
  { path, source, document }: Draft,
  invocation: Invocation,
): Promise<Pick<WriteResult, 'needs_review' | 'still_false'>> {
  const { report } = await check({ ...withoutFetching(invocation), assumedFiles: new Map([[path, source]]) })
  return {
    needs_review: handKeptSections(document),
    still_false: report.findings.filter((finding) => finding.path === path && disproves(finding.rule)),
  }
}
