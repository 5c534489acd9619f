import { info } from '@actions/core'
import { readBackground } from '../explain/background'
import { failedCheck } from '../check/build-report'
import { check, isTrackedIn, type CheckOutcome } from '../check/check'
import { mapDocs } from '../map/map'
import { renderAnnotations, type Annotation } from '../render/annotations'
import { logSafe } from '../render/escape'
import { PLAIN, renderText } from '../render/text'
import type { ExitCode } from '../report/verdict'
import { collectFailure, Failure, messageOf, toFailure } from '../support/failure'
import { printable } from '../support/words'
import { NO_EXTRAS, readExtras, readInvocation, repositoryUrl, ruleLink, type Extras } from './inputs'
import { annotate, postToGitHub, setOutputs, writeSarif, writeSummary } from './publish'
import { isOnDefaultBranch, readEvent, type WorkflowEvent } from './event'

export async function runAction(): Promise<ExitCode> {
  const { outcome, extras, event } = await evaluate()
  const pullRequest = event?.pullRequest
  info(logSafe(renderText(outcome.report, PLAIN)))

  const project = outcome.run?.project
  const annotations = renderAnnotations(outcome.report, outcome.exitCode, { isFile: isTrackedIn(outcome), ruleLink })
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
    ...(await tryWriting('The outputs', () => setOutputs(outcome.report))),
    ...(await tryWriting('The job summary', () => writeSummary(publication))),
    ...(await tryWriting('The SARIF file', () => writeSarif(publication))),
    ...(await postToGitHub(publication)),
  ]
  const message = `${problems.join(' ')} The verdict is not affected.`
  const warning: Annotation[] = problems.length > 0 ? [{ level: 'warning', title: 'statefresh', message }] : []
  // A pull request hears only about what it did. The other notes are in the summary.
  const isOfAChange = event !== undefined && event.trigger.kind !== 'branch'
  annotate([...warning, ...annotations], (isOfAChange ? outcome.loosening : outcome.report.notes) ?? [])
  return outcome.exitCode
}

async function evaluate(): Promise<{ outcome: CheckOutcome; extras: Extras; event?: WorkflowEvent }> {
  // Declared outside the `try`, so that a failure is still reported where the inputs and the event ask.
  let extras = NO_EXTRAS
  let event: WorkflowEvent | undefined
  try {
    extras = readExtras()
    event = readEvent(process.env)
    return { outcome: await check(readInvocation(), event), extras, event }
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
