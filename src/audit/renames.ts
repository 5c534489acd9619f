import type { RepositoryHistory } from '../repository/history/repository-history'
import { shallowClone } from '../repository/project/obstacles'
import type { DocumentRecord } from './record/record'
import { Failure, ifPossible } from '../support/failure'
import { code } from '../support/words'

/** The names at HEAD and on disk of a file or folder that the work tree lacks. `blob` is the id of its last known content. */
export async function laterNames(history: RepositoryHistory, path: string, blob?: string): Promise<string[]> {
  const move = await history.renames.whereIs(path)
  if (move) return [move.atTip, move.to].filter((name) => name !== undefined)

  // A squash can leave no trace of the name, and so can a shallow clone.
  const copies = [...history.project.tree.tracked].flatMap(([other, { id }]) =>
    blob && id.startsWith(blob) ? [other] : [],
  )
  if (copies.length === 1) return copies
  if (!history.repository.isShallow) return []
  const message = `${code(path)} is gone, and this shallow clone cannot show whether it was renamed.`
  throw new Failure('shallow-clone', message, shallowClone().help)
}

/** The documents that have a record, under the names that they have now. */
export async function auditedPaths(history: RepositoryHistory, records: DocumentRecord[]): Promise<string[]> {
  const names = records.map(async ({ path }) =>
    history.snapshots.workTree.has(path) ? [path] : ((await ifPossible(laterNames(history, path))) ?? []),
  )
  return (await Promise.all(names)).flat()
}
