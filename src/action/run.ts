import { info } from '@actions/core'
import { readBackground } from '../explain/background'
import { failedCheck } from '../check/build-report'
import { check, isTrackedIn, type CheckOutcome } from '../check/check'
import { mapDocs } from '../map/map'
import { renderAnnotations, type Annotation } from '../render/annotations'
import { logSafe } from '../render/escape'
import { PLAIN, renderText } from '../render/text'
import { EXIT, type ExitCode } from '../report/verdict'
import { collectFailure, Failure, messageOf, toFailure } from '../support/failure'
import { printable } from '../support/words'
import { readAutoFixJob, type AutoFixJob } from './auto-fix/inputs'
import type { AutoFixOutcome } from './auto-fix/outcome'
import { NO_EXTRAS, readExtras, readInvocation, repositoryUrl, ruleLink, type Extras } from './inputs'
import { annotate, postToGitHub, setOutputs, writeSarif, writeSummary } from './publish'
import { isOnDefaultBranch, readEvent, type WorkflowEvent } from './event'

export async function runAction(): Promise<ExitCode> {
  const { outcome, extras, event, job } = await evaluate()
  const pullRequest = event?.pullRequest
  info(logSafe(renderText(outcome.report, PLAIN)))

  const project = outcome.run?.project
  const annotations = renderAnnotations(outcome.report, outcome.exitCode, { isFile: isTrackedIn(outcome), ruleLink })
  // Before the tracking issue, which links to the pull request. Loaded late, since most steps only check.
  const fixed: AutoFixOutcome =
    job && event && project
      ? await (await import('./auto-fix/auto-fix')).autoFix(job, { event, project, token: extras.token })
      : {}
  if (fixed.message !== undefined && !fixed.isNotice) info(logSafe(printable(fixed.message)))
  const mapFailures: Failure[] = []
  const map =
    project && extras.mapDir !== undefined
      ? await collectFailure(mapFailures, mapDocs(project, { dir: extras.mapDir }))
      : undefined
  const summary = { background: await readBackground(outcome), map, repositoryUrl: repositoryUrl(), ruleLink }
  const keepsIssue =
    extras.issue &&
    event !== undefined &&
    project !== undefined &&
    (await isOnDefaultBranch(event, project.repository, process.env))
  if (extras.issue && !keepsIssue) {
    info('The tracking issue is left alone: this run did not examine the default branch.')
  }
  const publication = { outcome, annotations, summary, extras, pullRequest, keepsIssue }
  const problems = [
    ...mapFailures.map(({ message }) => `\`map-dir\` could not be mapped: ${message}`),
    ...(await tryWriting('The outputs', () => setOutputs(outcome.report, fixed))),
    ...(await tryWriting('The job summary', () => writeSummary(publication, fixed))),
    ...(await tryWriting('The SARIF file', () => writeSarif(publication))),
    ...(await postToGitHub(publication)),
  ]
  const message = `${problems.join(' ')} The verdict is not affected.`
  const warning: Annotation[] = problems.length > 0 ? [{ level: 'warning', title: 'statefresh', message }] : []
  // A pull request hears only about what it did. The other notes are in the summary.
  const isOfAChange = event !== undefined && event.trigger.kind !== 'branch'
  const notes = (isOfAChange ? outcome.loosening : outcome.report.notes) ?? []
  annotate(
    [...annotationsOf(fixed), ...warning, ...annotations],
    fixed.isNotice ? [fixed.message ?? '', ...notes] : notes,
  )
  return fixed.failure ? EXIT.cannotEvaluate : outcome.exitCode
}

function annotationsOf({ failure, problems = [] }: AutoFixOutcome): Annotation[] {
  // A failure is told alone, since the lesser problems often have the same cause.
  return (failure ? [failure] : problems).map(({ message, help }) => ({
    level: failure ? 'error' : 'warning',
    title: 'statefresh',
    message: printable(`${message} ${help}`),
  }))
}

async function evaluate(): Promise<{ outcome: CheckOutcome; extras: Extras; event?: WorkflowEvent; job?: AutoFixJob }> {
  // Declared outside the `try`, so that a failure is still reported where the inputs and the event ask.
  let extras = NO_EXTRAS
  let event: WorkflowEvent | undefined
  try {
    extras = readExtras()
    event = readEvent(process.env)
    const job = readAutoFixJob()
    return { outcome: await check(readInvocation(), event), extras, event, job }
  } catch (error) {
    return { outcome: failedCheck(toFailure(error)), extras, event }
  }
}

async function tryWriting(what: string, write: () => void | Promise<void>): Promise<string[]> {
  try {
    await write()
    return []
  } catch (error) {
    return [
      error instanceof Failure
        ? `${error.message} ${error.help}`
        : `${what} could not be written: ${printable(messageOf(error))}`,
    ]
  }
}
