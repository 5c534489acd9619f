import type { CheckOutcome } from '../check/check'
import type { Annotation } from '../render/annotations'
import { outcomeOfChange } from '../render/change'
import { renderSummary, type SummaryOptions } from '../render/summary'
import { tally } from '../render/wording'
import { EXIT } from '../report/verdict'
import { BODY_BYTES, type GitHub } from './github-client'

// Not the job's own name, so that a ruleset can tell the two apart.
const NAME = 'statefresh report'
const ANNOTATIONS_PER_REQUEST = 50

export interface CheckRun {
  /** Tells this step's check run from another step's. */
  id?: string
  commit: string
  outcome: CheckOutcome
  annotations: Annotation[]
}

export async function createCheckRun(
  { octokit, repository }: GitHub,
  run: CheckRun,
  options: SummaryOptions,
): Promise<void> {
  const { report, exitCode } = run.outcome
  const change = outcomeOfChange(report)
  const needsAttention = change ? change.severity : report.findings.some(({ severity }) => severity === 'error')
  const text = {
    title: change?.sentence ?? `${report.verdict}: ${tally(report)}`,
    summary: renderSummary(report, { ...options, maxBytes: BODY_BYTES }),
  }
  // The API requires a path; `.github` is where the runner puts an annotation that has none.
  const unsent = run.annotations.map(({ level, title, message, path = '.github', line = 1, endLine = line }) => ({
    annotation_level: level === 'error' ? ('failure' as const) : level,
    title,
    message,
    path,
    start_line: line,
    end_line: endLine,
  }))

  // Created as completed, so that a later failure cannot leave it running forever.
  const { data } = await octokit.rest.checks.create({
    ...repository,
    name: run.id === undefined ? NAME : `${NAME} (${run.id})`,
    head_sha: run.commit,
    status: 'completed',
    conclusion: exitCode !== EXIT.ok ? 'failure' : needsAttention ? 'neutral' : 'success',
    output: { ...text, annotations: unsent.splice(0, ANNOTATIONS_PER_REQUEST) },
  })
  while (unsent.length > 0) {
    const output = { ...text, annotations: unsent.splice(0, ANNOTATIONS_PER_REQUEST) }
    await octokit.rest.checks.update({ ...repository, check_run_id: data.id, output })
  }
}
