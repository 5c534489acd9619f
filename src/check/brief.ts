import { posix } from 'node:path'
import { changesBetween } from '../git/changes'
import type { Invocation, Project } from '../project/project'
import { narrateBrief } from '../render/brief'
import type { Brief, BriefFile } from '../report/brief'
import type { FileReport } from '../report/report'
import { worstFilesFirst } from '../report/verdict'
import type { FileFacts } from '../rules/facts'
import { disproves } from '../rules/registry'
import { ifPossible } from '../support/failure'
import { compareText } from '../support/text'
import { landedSince } from './background'
import { check, withoutFetching, type CheckOutcome } from './check'

const MOST_FILES = 3
const MOST_LANDED = 8
const MOST_FOLDERS = 4
const LANDINGS_READ = 200

export async function brief(invocation: Invocation): Promise<CheckOutcome & { brief: Brief }> {
  const outcome = await check(withoutFetching(invocation))
  const { report } = outcome
  const files = await Promise.all(
    worstFilesFirst(report.files)
      .slice(0, MOST_FILES)
      .map((file) => briefFile(outcome, file)),
  )
  return {
    ...outcome,
    brief: { schema: 'statefresh/brief/1', verdict: report.verdict, text: narrateBrief(report, files), files },
  }
}

async function briefFile(
  { report, gathered }: CheckOutcome,
  { path, verdict, measurements }: FileReport,
): Promise<BriefFile> {
  const [project, file] = [gathered?.project, gathered?.facts.files.find((candidate) => candidate.path === path)]
  const [landed = [], folders = []] =
    project && file
      ? await Promise.all([
          ifPossible(landedSince(project, file, LANDINGS_READ)),
          ifPossible(busiestFolders(project, file)),
        ])
      : []
  const pullRequestsFirst = landed.toSorted(
    (left, right) => Number(left.pull_request === undefined) - Number(right.pull_request === undefined),
  )
  return {
    path,
    verdict,
    commits: measurements.commits?.value,
    days: measurements.days?.value,
    describes_copy_on: file?.history?.measuredAnotherCopy ? file.history.tip.name : undefined,
    landed: pullRequestsFirst.slice(0, MOST_LANDED),
    folders,
    false_claims: report.findings.filter((finding) => finding.path === path && disproves(finding.rule)),
    newer_upstream: file?.newerOn ?? (file?.history?.measuredAnotherCopy ? file.history.tip.name : undefined),
  }
}

async function busiestFolders(
  { repository }: Project,
  { history, settings }: FileFacts,
): Promise<BriefFile['folders']> {
  if (!history?.lastChange || !history.tip.commit || history.commits === 0) return []
  const counts = new Map<string, number>()
  for (const { path } of await changesBetween(
    repository.git,
    history.lastChange.id,
    history.tip.commit,
    settings.counting.scope,
  )) {
    const folder = posix.dirname(path).split('/', 2).join('/')
    counts.set(folder, (counts.get(folder) ?? 0) + 1)
  }
  const folders = [...counts].map(([path, files]) => ({ path, files }))
  return folders
    .sort((left, right) => right.files - left.files || compareText(left.path, right.path))
    .slice(0, MOST_FOLDERS)
}
