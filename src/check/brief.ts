import { posix } from 'node:path'
import { changesBetween } from '../git/changes'
import { countCommits } from '../git/commits'
import { currentPhases } from '../gsd/current-work'
import { isComplete, isExecuted } from '../gsd/phase'
import { planningOf } from '../gsd/planning'
import { isCounted } from '../gsd/progress'
import { measureDistance } from '../history/distance'
import { isByBot } from '../history/landings'
import type { Base } from '../project/base'
import type { Invocation, Project } from '../project/project'
import { narrateBrief } from '../render/brief'
import { isJudgedByAge } from '../render/wording'
import type { Brief, BriefFile } from '../report/brief'
import type { FileReport } from '../report/report'
import { falseLinesOf, worstFilesFirst } from '../report/verdict'
import type { FileFacts } from '../rules/facts'
import { disproves } from '../rules/registry'
import { groupBy } from '../support/collections'
import { ifPossible } from '../support/failure'
import { compareText } from '../support/text'
import { topSuspects } from './background'
import { check, withoutFetching, type CheckOutcome } from './check'
import type { GatheredFile } from './gather-file'
import type { Inquiry } from './inquiry'
import { landedSince } from './landed'

const MOST_FILES = 3
const MOST_LANDED = 8
const MOST_FOLDERS = 4
const MOST_SUSPECTS = 3
const LANDINGS_READ = 200

export async function brief(invocation: Invocation): Promise<CheckOutcome & { brief: Brief }> {
  const outcome = await check(withoutFetching(invocation))
  return { ...outcome, brief: await briefOf(outcome) }
}

export async function briefOf(outcome: CheckOutcome): Promise<Brief> {
  const { report } = outcome
  const falseLines = falseLinesOf(report)
  const isWorthNaming = (file: FileReport): boolean =>
    isJudgedByAge(file) || report.files.length === 1 || falseLines.some(({ path }) => path === file.path)
  const worst = worstFilesFirst(report.files).filter(isWorthNaming).slice(0, MOST_FILES)
  const [files, all] = await Promise.all([
    Promise.all(worst.map((file) => briefFile(outcome, file))),
    topSuspects(outcome),
  ])
  const suspects = all.slice(0, MOST_SUSPECTS)
  const text = narrateBrief(report, files, suspects)
  return {
    schema: 'statefresh/brief/1',
    verdict: report.verdict,
    text,
    files,
    suspects: suspects.length > 0 ? suspects : undefined,
  }
}

async function briefFile({ report, gathered }: CheckOutcome, reported: FileReport): Promise<BriefFile> {
  const { path, verdict } = reported
  const measurements = isJudgedByAge(reported) ? reported.measurements : {}
  const [project, file] = [gathered?.project, gathered?.facts.files.find((candidate) => candidate.path === path)]
  const [landed = [], folders = [], branchCommits] =
    project && file && isJudgedByAge(reported)
      ? await Promise.all([
          ifPossible(landedSince(project, file, LANDINGS_READ, (entry) => !isByBot(entry))),
          ifPossible(busiestFolders(project, file)),
          gathered?.base && ifPossible(commitsOnBranch(project, gathered.base, file)),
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
    branch_commits: branchCommits === 0 ? undefined : branchCommits,
    describes_copy_on: file?.history?.measuredAnotherCopy ? file.history.tip.name : undefined,
    landed: pullRequestsFirst.slice(0, MOST_LANDED),
    folders,
    false_claims: report.findings.filter((finding) => finding.path === path && disproves(finding.rule)),
    newer_upstream: file?.newerOn ?? (file?.history?.measuredAnotherCopy ? file.history.tip.name : undefined),
    ...(file?.inquiry && file.settings.profile === 'gsd' && (await whereToResume(file.inquiry))),
  }
}

async function whereToResume({ past, file }: Inquiry): Promise<Pick<BriefFile, 'next_phase' | 'continue_here'>> {
  const { workTree } = past.snapshots
  const planning = await planningOf(workTree, file)
  const open =
    planning.doubt === undefined
      ? currentPhases(planning).filter(
          (phase) =>
            isCounted(phase) &&
            !phase.isShipped &&
            !isExecuted(phase) &&
            !(isComplete(phase) && phase.plans.length === 0),
        )
      : []
  const folders = [...open.flatMap((phase) => phase.folders.map(({ path }) => path)), planning.home]
  return {
    next_phase: open[0] && { id: open[0].id, name: open[0].name },
    continue_here: folders.map((folder) => posix.join(folder, '.continue-here.md')).find((path) => workTree.has(path)),
  }
}

/** The gate counts only what has landed, but an agent on a branch reads the file against the branch. */
async function commitsOnBranch(
  { repository }: Project,
  base: Base,
  { inquiry, settings }: GatheredFile,
): Promise<number | undefined> {
  const { git, head } = repository
  if (!inquiry || head === undefined || head === base.forkPoint) return undefined
  const { change } = await measureDistance(repository, undefined, inquiry.file, settings.counting)
  return change && countCommits(git, change.commit.id, head, settings.counting, [base.commit])
}

async function busiestFolders(
  { repository }: Project,
  { history, settings }: FileFacts,
): Promise<BriefFile['folders']> {
  if (!history?.lastChange || !history.tip.commit || history.commits === 0) return []
  const changes = await changesBetween(
    repository.git,
    history.lastChange.id,
    history.tip.commit,
    settings.counting.scope,
  )
  return [...groupBy(changes, ({ path }) => posix.dirname(path).split('/', 2).join('/'))]
    .map(([path, { length }]) => ({ path, files: length }))
    .sort((left, right) => right.files - left.files || compareText(left.path, right.path))
    .slice(0, MOST_FOLDERS)
}
