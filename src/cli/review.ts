import { Option, type Command } from 'commander'
import { fromTypedPath, openProject, type Project } from '../facts/project'
import * as render from '../render/review'
import type { Outcome, Pair } from '../report/review-results'
import { EXIT } from '../report/verdict'
import { acknowledge, acknowledgeTrivial } from '../review/ack'
import { finalizeReviews, readResults } from '../review/finalize'
import { queueReviews } from '../review/queue'
import { retireReview } from '../review/retire'
import { OUTCOMES } from '../review/reviews'
import { selectReviews } from '../review/select'
import { reviewStatus, type StatusRequest } from '../review/status'
import { openStore } from '../review/store'
import { addCommand, positiveNumber } from './flags'
import { readInput } from './input'
import { invocationOf } from './invocation'
import { printResult } from './output'

const AGAINST = [
  '--against <file>',
  'The criterion: any text file, such as a checklist or the source that the page describes.',
] as const

export function addReview(program: Command): void {
  const review = program.command('review').description('Know exactly which reviewed documents need another look.')
  for (const addVerb of [addSelect, addQueue, addFinalize, addStatus, addAck, addRetire]) addVerb(review)
}

function projectOf(command: Command): Promise<Project> {
  return openProject(invocationOf(command))
}

function pairOf(command: Command, { tree, repository }: Project): Pair {
  const [document, against] = [command.args[0], command.opts<{ against?: string }>().against]
  if (document === undefined || against === undefined) command.error('give a document and `--against <file>`')
  return {
    document: fromTypedPath(tree.root, repository.prefix, document),
    criterion: fromTypedPath(tree.root, repository.prefix, against),
  }
}

function addSelect(review: Command): void {
  const command = addCommand(review, 'select', 'List the pairs that need review, with every reason.')
  command.action(async () =>
    printResult(command, await selectReviews(await projectOf(command)), render.renderSelection),
  )
}

function addQueue(review: Command): void {
  const command = addCommand(review, 'queue [document]', 'Make a job that captures the texts to review.').option(
    ...AGAINST,
  )
  command.addOption(new Option('--selected', 'Queue all that `select` lists.').conflicts('against'))
  command.action(async (document: string | undefined, { selected }: { selected?: boolean }) => {
    const project = await projectOf(command)
    const pairs = selected && document === undefined ? (await selectReviews(project)).pairs : [pairOf(command, project)]
    printResult(command, await queueReviews(project, pairs), render.renderQueued)
  })
}

function addFinalize(review: Command): void {
  const command: Command = addCommand(
    review,
    'finalize <job>',
    "Record a job's outcomes, and make its texts the baselines.",
  )
    .addOption(new Option('--outcome <outcome>', 'The outcome for every pair.').choices(OUTCOMES))
    .option('--note <text>', 'Why.')
    .addOption(
      new Option('--results <file>', 'A JSON list with an answer for each pair; `-` reads standard input.').conflicts([
        'outcome',
        'note',
      ]),
    )
  command.action(
    async (job: string, { outcome, note, results }: { outcome?: Outcome; note?: string; results?: string }) => {
      const answers =
        results === undefined ? outcome && { outcome, note } : readResults(await readInput(command, results))
      if (!answers) command.error('give `--outcome` or `--results`')
      printResult(command, await finalizeReviews(await projectOf(command), job, answers), render.renderFinalized)
    },
  )
}

function addStatus(review: Command): void {
  const command = addCommand(review, 'status', 'List the stale targets. Exits 1 if there are any.')
    .option('--all', 'List the fresh ones too.')
    .option('--diff', 'Show what changed since each review.')
  command.action(async (request: StatusRequest) => {
    const project = await projectOf(command)
    const status = await reviewStatus(project, await openStore(project.tree), request)
    printResult(command, status, render.renderStatus)
    if (status.targets.some((target) => target.changed_inputs.length > 0)) process.exitCode = EXIT.failed
  })
}

interface AckFlags {
  revision?: number
  documentHash?: string
  criterionHash?: string
  trivial?: boolean
  against?: string
}

function addAck(review: Command): void {
  const command: Command = addCommand(
    review,
    'ack [document]',
    'Say "the change does not matter": move a baseline to the live texts.',
  )
    .option(...AGAINST)
    .option('--revision <n>', 'The revision that `status` showed.', positiveNumber)
    .option('--document-hash <sha256>', "Refuse unless this is still the document's hash.")
    .option('--criterion-hash <sha256>', "Refuse unless this is still the criterion's hash.")
    .addOption(
      new Option('--trivial', 'Acknowledge wherever nothing watched has changed.').conflicts([
        'revision',
        'documentHash',
        'criterionHash',
      ]),
    )
  command.action(
    async (document: string | undefined, { revision, documentHash, criterionHash, trivial, against }: AckFlags) => {
      const project = await projectOf(command)
      if (!trivial && revision === undefined) {
        command.error('give `--trivial`, or the `--revision <n>` that `statefresh review status` shows')
      }
      const result =
        revision === undefined
          ? acknowledgeTrivial(project, (document ?? against) === undefined ? undefined : pairOf(command, project))
          : acknowledge(project, pairOf(command, project), {
              revision,
              hashes: { document: documentHash, criterion: criterionHash },
            })
      printResult(command, await result, render.renderAcknowledged)
    },
  )
}

function addRetire(review: Command): void {
  const command = addCommand(review, 'retire <document>', 'Remove a baseline, with its texts and its evidence.').option(
    ...AGAINST,
  )
  command.action(async () => {
    const project = await projectOf(command)
    printResult(command, await retireReview(project, pairOf(command, project)), render.renderRetired)
  })
}
