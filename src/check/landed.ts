import { readLog, type LogEntry } from '../git/log'
import { toLanding } from '../history/landings'
import type { Project } from '../project/project'
import type { LandedWork } from '../report/report'
import type { FileFacts } from '../rules/facts'

export async function landedSince(
  { repository }: Project,
  { history, settings }: FileFacts,
  most: number,
  isWanted: (entry: LogEntry) => boolean = () => true,
): Promise<LandedWork[]> {
  if (!history?.lastChange || !history.tip.commit || history.commits === 0) return []
  const range = `${history.lastChange.id}..${history.tip.commit}`
  const log = await readLog(repository.git, [
    '--first-parent',
    `--max-count=${most}`,
    range,
    '--',
    ...settings.counting.scope,
  ])
  return log
    .filter(isWanted)
    .map(toLanding)
    .map(({ pullRequest, committedAt, ...rest }) => ({ ...rest, committed_at: committedAt, pull_request: pullRequest }))
}
