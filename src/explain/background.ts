import { isPartialClone } from '../repository/git/refs'
import type { FileAge } from '../repository/history/age/age'
import { timeline } from '../repository/history/age/timeline'
import type { Project } from '../repository/project/project'
import { needsMending, renderPrompt } from '../render/explain-prompt'
import { isJudgedByAge, limitStatusOf } from '../render/wording'
import type { Background, FileBackground } from '../report/brief'
import type { Suspect } from '../report/explained'
import type { TargetStatus } from '../report/review-results'
import { isAboutALine, worstFilesFirst } from '../report/verdict'
import type { FileFacts } from '../rules/facts'
import { confidenceOf } from '../rules/registry'
import type { FileSettings } from '../settings/resolve'
import { daysBefore, wholeDaysSince } from '../support/calendar'
import { ifPossible } from '../support/failure'
import type { CheckOutcome } from '../check/check'
import { suspectsIn } from './suspects'
import { explainOutcome, landedSince } from './explain'
import { copyablePatch, repairsIn } from '../fix/repairs'

const TREND_DAYS = 90
const MOST_LANDED = 30
const MOST_FILES = 5
const MOST_DIFFS = 20

/** The history and remedies that a summary adds to a report. What git cannot give is left out: no verdict needs it. */
export async function readBackground(outcome: CheckOutcome): Promise<Background> {
  const { report, run } = outcome
  const project = run?.project
  const files = new Map<string, FileBackground>()
  const worst = worstFilesFirst(report.files).filter(isJudgedByAge).slice(0, MOST_FILES)
  await Promise.all(
    worst.map(async ({ path }) => {
      const file = run?.files.find((candidate) => candidate.path === path)
      const background = project && file?.age && (await ifPossible(backgroundOf(project, file)))
      if (background) files.set(path, background)
    }),
  )
  const hasStaleReviews = project && report.findings.some(({ rule }) => rule === 'review-stale')
  return {
    files,
    suspects: await topSuspects(outcome),
    ...(await ifPossible(remediesFor(outcome))),
    staleReviews: hasStaleReviews ? await reviewDiffs(project) : [],
  }
}

/** The suspects of the worst files, each file's strongest first. */
export async function topSuspects({ report, run }: Pick<CheckOutcome, 'report' | 'run'>): Promise<Suspect[]> {
  const worst = worstFilesFirst(report.files).slice(0, MOST_FILES)
  const files = worst.flatMap(({ path }) => run?.files.find((file) => file.path === path) ?? [])
  // A line whose evidence changed is shown as a finding already.
  return (await Promise.all(files.map(suspectsIn)))
    .flat()
    .filter(({ rule = '' }) => confidenceOf(rule) !== 'unsupported')
}

/** A patch with the certain fixes, and a prompt that asks an agent to fix all that is false or stale. */
async function remediesFor(outcome: CheckOutcome): Promise<Pick<Background, 'patch' | 'prompt'>> {
  const falseLines = outcome.report.findings.filter(isAboutALine)
  const stale = outcome.report.files.filter(({ verdict }) => verdict === 'stale')
  const paths = [...new Set([...falseLines, ...stale].map(({ path }) => path))].slice(0, MOST_FILES)
  if (!outcome.run?.project || paths.length === 0) return {}
  const explained = await explainOutcome(outcome, (path) => paths.includes(path))
  return {
    patch: copyablePatch(await repairsIn(outcome)),
    prompt: explained.files.some(needsMending) ? renderPrompt(explained) : undefined,
  }
}

/** Only of tracked files: a record may name any path, and a summary must not show what a job left in the workspace. */
async function reviewDiffs(project: Project): Promise<TargetStatus[]> {
  const { tree } = project
  const { stale } = await (await import('../review/status')).staleReviews(project, { diff: true })
  return stale
    .filter((target) =>
      target.changed_inputs.every(({ path, diff }) => !diff || tree.tracked.has(tree.realPathOf(path))),
    )
    .slice(0, MOST_DIFFS)
}

async function backgroundOf(project: Project, file: FileFacts): Promise<FileBackground> {
  const [landed, trend] = await Promise.all([landedSince(project, file, MOST_LANDED + 1), trendOf(project, file)])
  return { landed: landed.slice(0, MOST_LANDED), isCapped: landed.length > MOST_LANDED, trend }
}

async function trendOf(
  { repository, now }: Project,
  { path, realPath = path, age, settings }: FileFacts,
): Promise<FileBackground['trend']> {
  if (repository.isShallow) return 'shallow'
  // Each old version would be a fetch of its own.
  if (await isPartialClone(repository.git)) return 'partial'
  if (!age?.tip.commit) return { unit: 'commits', values: [] }

  const query = {
    tip: age.tip.commit,
    path: realPath,
    counting: settings.counting,
    from: daysBefore(now, TREND_DAYS),
    until: now,
  }
  const periods = await timeline(repository, query)
  const instants = Array.from({ length: TREND_DAYS }, (_, index) => daysBefore(now, TREND_DAYS - index).getTime())
  const readings = await Promise.all(
    instants.map(async (instant) => periods.findLast((period) => period.from <= instant)?.read()),
  )
  const unit = mostPressing(age, settings)
  const values = readings.map((reading, index) =>
    unit === 'commits'
      ? reading?.commits
      : reading && wholeDaysSince(reading.changedAt, new Date(instants[index] ?? now)),
  )
  const sinceItExists = values.slice(values.lastIndexOf(undefined) + 1)
  return { unit, values: [...sinceItExists, age[unit]].map((value) => value ?? 0) }
}

/** The unit to chart: commits, unless the age in days stands worse against its limit. */
function mostPressing(age: FileAge, { limits }: FileSettings): 'commits' | 'days' {
  const rank = (unit: 'commits' | 'days'): number =>
    ['unlimited', 'within', 'near', 'over'].indexOf(
      limitStatusOf(unit, { value: age[unit] ?? 0, limit: limits[`max-${unit}`] }),
    )
  return rank('days') > rank('commits') ? 'days' : 'commits'
}
