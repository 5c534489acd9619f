import { readLog, type LogEntry } from '../repository/git/log'
import { toLanding } from '../repository/history/landings'
import type { Project } from '../repository/project/project'
import type { LandedWork } from '../report/report'
import type { FileFacts } from '../rules/facts'

export async function landedSince(
  { repository }: Project,
  { age, settings }: FileFacts,
  most: number,
  isWanted: (entry: LogEntry) => boolean = () => true,
): Promise<LandedWork[]> {
  if (!age?.lastChange || !age.tip.commit || age.commits === 0) return []
  const range = `${age.lastChange.id}..${age.tip.commit}`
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
