import { posix } from 'node:path'
import { changesBetween } from '../repository/git/changes'
import { countCommits } from '../repository/git/commits'
import { currentPhases, planningOf } from '../document/gsd/planning'
import { isExecuted, type Phase } from '../document/gsd/phase'
import { isCounted } from '../document/gsd/progress'
import { measureDistance } from '../repository/history/age/distance'
import { isByBot } from '../repository/history/landings'
import type { Base } from '../repository/project/base'
import type { Invocation, Project } from '../repository/project/project'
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
import { check, withoutFetching, type CheckOutcome } from '../check/check'
import type { RunFile } from '../check/load-file'
import type { RunScope } from '../check/load-run'
import type { ClaimChecker } from '../check/claim-checker'
import { landedSince } from './explain'

const MOST_FILES = 3
const MOST_LANDED = 8
const MOST_FOLDERS = 4
const MOST_SUSPECTS = 3
const LANDINGS_READ = 200

export async function brief(invocation: Invocation, scope?: RunScope): Promise<CheckOutcome & { brief: Brief }> {
  const outcome = await check(withoutFetching(invocation), scope)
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
  outcome.run?.project?.repository.cache.save()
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

async function briefFile({ report, run }: CheckOutcome, reported: FileReport): Promise<BriefFile> {
  const { path, verdict } = reported
  const measurements = isJudgedByAge(reported) ? reported.measurements : {}
  const [project, file] = [run?.project, run?.files.find((candidate) => candidate.path === path)]
  const [landed = [], folders = [], branchCommits] =
    project && file && isJudgedByAge(reported)
      ? await Promise.all([
          ifPossible(landedSince(project, file, LANDINGS_READ, (entry) => !isByBot(entry))),
          ifPossible(busiestFolders(project, file)),
          run?.base && ifPossible(commitsOnBranch(project, run.base, file)),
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
    describes_copy_on: file?.age?.measuredAnotherCopy ? file.age.tip.name : undefined,
    landed: pullRequestsFirst.slice(0, MOST_LANDED),
    folders,
    false_claims: report.findings.filter((finding) => finding.path === path && disproves(finding.rule)),
    newer_upstream: file?.newerOn ?? (file?.age?.measuredAnotherCopy ? file.age.tip.name : undefined),
    ...(file?.checker && file.settings.profile === 'gsd' && (await whereToResume(file.checker))),
  }
}

async function whereToResume({
  history,
  file,
}: ClaimChecker): Promise<Pick<BriefFile, 'next_phase' | 'continue_here'>> {
  const { workTree } = history.snapshots
  const planning = await planningOf(workTree, file)
  const isAhead = (phase: Phase): boolean => isCounted(phase) && !phase.isShipped && !isExecuted(phase)
  const open = planning.doubt === undefined ? currentPhases(planning).filter(isAhead) : []
  const folders = [...open.flatMap((phase) => phase.folders.map(({ path }) => path)), planning.home]
  return {
    next_phase: open[0] && { id: open[0].id, name: open[0].name },
    continue_here: folders.map((folder) => posix.join(folder, '.continue-here.md')).find((path) => workTree.has(path)),
  }
}

/** The branch's own commits since the file changed. `check` leaves them out, but they matter to an agent working there. */
async function commitsOnBranch(
  { repository }: Project,
  base: Base,
  { checker, settings }: RunFile,
): Promise<number | undefined> {
  const { git, head } = repository
  if (!checker || head === undefined || head === base.forkPoint) return undefined
  const { change } = await measureDistance(repository, undefined, checker.file, settings.counting)
  return change && countCommits(git, [head, `^${change.commit.id}`, `^${base.commit}`], settings.counting)
}

async function busiestFolders({ repository }: Project, { age, settings }: FileFacts): Promise<BriefFile['folders']> {
  if (!age?.lastChange || !age.tip.commit || age.commits === 0) return []
  const changes = await changesBetween(repository.git, age.lastChange.id, age.tip.commit, settings.counting.scope)
  return [...groupBy(changes, ({ path }) => posix.dirname(path).split('/', 2).join('/'))]
    .map(([path, { length }]) => ({ path, files: length }))
    .sort((left, right) => right.files - left.files || compareText(left.path, right.path))
    .slice(0, MOST_FOLDERS)
}
