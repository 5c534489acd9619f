import type { AuditSession, OpenFile } from '../audit/session'
import { filesAtOrUnder } from '../repository/discovery/discovery'
import { homeFolder, isInstructionFile } from '../repository/discovery/places'
import type { TextFile } from '../repository/project/work-tree'
import { runSettings } from '../settings/resolve'
import { ifPossible } from '../support/failure'
import { withLineFeeds } from '../support/text'

/** The other instruction files for the same folder that say the same, but for those that `exclude` names. */
export async function copiesOf({ project, audit }: AuditSession, file: OpenFile, text: string): Promise<TextFile[]> {
  const { tree, settings } = project
  const excluded = await filesAtOrUnder(audit.history.snapshots.workTree, runSettings(settings).exclude)
  const isBeside = (path: string): boolean =>
    isInstructionFile(path) &&
    homeFolder(path) === homeFolder(file.path) &&
    path !== file.realPath &&
    tree.isRegularFile(path) &&
    !excluded.includes(path)
  const others = await Promise.all([...tree.tracked.keys()].filter(isBeside).map((path) => ifPossible(tree.read(path))))
  return others.flatMap((other) => (other && withLineFeeds(other.text) === withLineFeeds(text) ? [other] : []))
}
