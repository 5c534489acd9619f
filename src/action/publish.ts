import { error, notice, setOutput, summary as jobSummary, warning } from '@actions/core'
import { dirname, resolve } from 'node:path'
import { isTrackedIn, type CheckOutcome } from '../check/check'
import type { Annotation } from '../render/annotations'
import { renderSarif } from '../render/sarif'
import { renderSummary, type SummaryOptions } from '../render/summary'
import { isOutside, toRepositoryPath } from '../support/paths'
import { writeFiles } from '../write/executor'
import { inertJson, logSafe } from '../render/escape'
import { plural, printable } from '../support/words'
import { hasGauge } from '../render/wording'
import type { Report } from '../report/report'
import { falseLinesOf } from '../report/verdict'
import { ruleLink, workspace, type Extras } from './inputs'
import { alert, markdownMessage } from '../render/markdown'
import type { AutoFixOutcome } from './auto-fix/outcome'
import { createCheckRun } from './check-run'
import { syncComment } from './comment'
import type { PullRequest } from './event'
import { connect, describeProblem } from './github-client'
import { syncIssue } from './issue'

// Outputs may hold 1 MB together, counted as UTF-16.
const LONGEST_REPORT = 480_000

const ANNOTATORS = { error, warning }

// GitHub shows this many of each level for a step, and drops the rest.
const SHOWN_PER_LEVEL = 10

/** One result, ready for each of the places where the Action shows it. */
export interface Publication {
  outcome: CheckOutcome
  annotations: Annotation[]
  summary: SummaryOptions
  extras: Extras
  pullRequest?: PullRequest
  /** The inputs ask for the issue, and the report is about the default branch. */
  keepsIssue: boolean
}

export async function writeSummary(
  { outcome, summary }: Publication,
  { message, failure }: AutoFixOutcome,
): Promise<void> {
  const news = failure ? `${failure.message} ${failure.help}` : message
  const lead = news === undefined ? '' : `${alert(failure ? 'IMPORTANT' : 'NOTE', markdownMessage(news))}\n\n`
  await jobSummary.addRaw(lead + renderSummary(outcome.report, summary), true).write()
}

export async function writeSarif({ outcome, extras: { sarifFile } }: Publication): Promise<void> {
  if (sarifFile === undefined) return
  const sarif = renderSarif(outcome.report, { ruleLink, isFile: isTrackedIn(outcome) })
  await writeNamedFile(resolve(workspace(), sarifFile), `${sarif}\n`)
}

/** A workflow may name any folder, but a symlink in the checked-out files may not redirect the write. */
export async function writeNamedFile(file: string, content: string): Promise<void> {
  const root = isOutside(toRepositoryPath(workspace(), file)) ? dirname(file) : workspace()
  await writeFiles(root, [{ kind: 'replace', path: toRepositoryPath(root, file), content }])
}

/** Posts the comment, the check run and the issue that the inputs ask for, and says in one sentence each what could not be posted. */
export async function postToGitHub(publication: Publication): Promise<string[]> {
  const { outcome, annotations, summary, extras, pullRequest, keepsIssue } = publication
  const { GITHUB_REPOSITORY: repository, GITHUB_SHA: eventCommit } = process.env
  const commentOn = extras.comment ? pullRequest?.number : undefined
  const commit = extras.checkRun ? (pullRequest?.headCommit ?? outcome.report.commit ?? eventCommit) : undefined
  if (commentOn === undefined && commit === undefined && !keepsIssue) return []
  if (!extras.token || !repository) {
    return ['Nothing was posted: `comment`, `check-run` and `issue` need the `token` input and `GITHUB_REPOSITORY`.']
  }

  const { id } = extras
  const github = await connect(extras.token, repository)
  const problems = await Promise.all([
    commentOn !== undefined &&
      tryPosting('comment', 'pull-requests: write', syncComment(github, commentOn, id, outcome.report, summary)),
    commit !== undefined &&
      tryPosting('check run', 'checks: write', createCheckRun(github, { id, commit, outcome, annotations }, summary)),
    keepsIssue &&
      tryPosting('tracking issue', 'issues: write', syncIssue(github, id, { ...summary, report: outcome.report })),
  ])
  return problems.filter((problem) => problem !== false)
}

async function tryPosting(what: string, permission: string, posting: Promise<void>): Promise<string | false> {
  try {
    await posting
    return false
  } catch (error) {
    return `The ${what} could not be posted in full: ${describeProblem(error, permission, permission !== 'issues: write')}.`
  }
}

export function annotate(annotations: Annotation[], notes: string[]): void {
  let hidden = 0
  for (const level of ['error', 'warning'] as const) {
    const ofLevel = annotations.filter((annotation) => annotation.level === level)
    hidden += ofLevel.slice(SHOWN_PER_LEVEL).length
    for (const { title, message, path, line, endLine } of ofLevel.slice(0, SHOWN_PER_LEVEL)) {
      ANNOTATORS[level](logSafe(message), { title, file: path && printable(path), startLine: line, endLine })
    }
  }
  const overflow =
    hidden > 0 ? [`The job summary has ${plural(hidden, 'more finding')} than GitHub shows as annotations.`] : []
  for (const note of [...overflow, ...notes].slice(0, SHOWN_PER_LEVEL)) notice(logSafe(note), { title: 'statefresh' })
}

export function setOutputs(report: Report, { pullRequestUrl }: AutoFixOutcome): void {
  if (pullRequestUrl !== undefined) setOutput('pull-request-url', pullRequestUrl)
  setOutput('verdict', report.verdict)
  setOutput('commits', largest(report, 'commits'))
  setOutput('days', largest(report, 'days'))
  const falseLines = falseLinesOf(report).length
  setOutput('false-lines', falseLines === 0 && report.verdict === 'unknown' ? '' : String(falseLines))
  setOutput('report', boundedJson(report))
}

/** An instruction file may be old and true, so it counts only where a limit was set for it. */
function largest(report: Report, name: 'commits' | 'days'): string {
  const files = report.files.filter((file) => hasGauge(file, name))
  const values = files.flatMap((file) => file.measurements[name]?.value ?? [])
  return values.length > 0 && values.length === files.length ? String(Math.max(...values)) : ''
}

function boundedJson(report: Report): string {
  const notes = [...(report.notes ?? []), "Files and findings were left out to fit GitHub's limit on outputs."]
  let json = inertJson(report, 0)
  for (let most = 512; json.length > LONGEST_REPORT && most >= 1; most /= 2) {
    const [files, findings] = [report.files.slice(0, most), report.findings.slice(0, most)]
    json = inertJson({ ...report, files, findings, notes }, 0)
  }
  return json
}
