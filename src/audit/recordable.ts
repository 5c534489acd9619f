import type { WorkTree } from '../repository/project/work-tree'
import type { Failure } from '../support/failure'
import { code, shellWord } from '../support/words'
import { badProbe } from './probes/probe'
import { withheldFromGit } from './probes/verify-probe'
import type { AuditedFile } from './subjects'

/** The record quotes each statement, and is committed. So it takes only text that git will publish anyway. */
export async function whyNotRecordable(tree: WorkTree, { realPath }: AuditedFile): Promise<Failure | undefined> {
  if (!tree.tracked.has(realPath)) {
    return badProbe(`${code(realPath)} is not tracked by git.`, `Run ${code(`git add ${shellWord(realPath)}`)} first.`)
  }
  return (await tree.withheld()).has(realPath)
    ? badProbe(withheldFromGit(realPath), 'The record would publish its text, so leave it out with `exclude`.')
    : undefined
}
