import { Option } from 'commander'
import { fromTypedPath, openProject, type Project } from '../../repository/project/project'
import * as render from '../../render/review'
import type { Pair, ReviewOutcome } from '../../report/review-results'
import { EXIT } from '../../report/verdict'
import { acknowledge, acknowledgeTrivial } from '../../review/ack'
import { finalizeReviews, readResults } from '../../review/finalize'
import { queueReviews } from '../../review/job'
import { OUTCOMES, retireReview } from '../../review/reviews'
import { reviewStatus, selectReviews, type StatusRequest } from '../../review/status'
import { openStore } from '../../review/store'
import { defineCommand, defineGroup, positiveNumber, type CommandContext } from '../command'

const AGAINST = new Option(
  '--against <file>',
  'The criterion: any text file, such as a checklist or the source that the page describes.',
)

function pairIn(
  { operands: [document], flags: { against }, misuse }: CommandContext<{ against?: string }>,
  { tree, repository }: Project,
): Pair {
  if (document === undefined || against === undefined) return misuse('give a document and `--against <file>`')
  return {
    document: fromTypedPath(tree.root, repository.prefix, document),
    criterion: fromTypedPath(tree.root, repository.prefix, against),
  }
}

const select = defineCommand({
  usage: 'select',
  description: 'List each document that needs a review, what to review it against, and why.',
  run: async ({ invocation, show }) => show(await selectReviews(await openProject(invocation)), render.renderSelection),
})

const queue = defineCommand<{ against?: string; selected?: boolean }>({
  usage: 'queue [document]',
  description: 'Start a review: save the texts to compare as a job.',
  options: [AGAINST, new Option('--selected', 'Queue all that `select` lists.').conflicts('against')],
  async run(context) {
    const project = await openProject(context.invocation)
    const isSelected = context.flags.selected && context.operands.length === 0
    const pairs = isSelected ? (await selectReviews(project)).pairs : [pairIn(context, project)]
    context.show(await queueReviews(project, pairs), render.renderQueued)
  },
})

const finalize = defineCommand<{ outcome?: ReviewOutcome; note?: string; results?: string }>({
  usage: 'finalize <job>',
  description: 'Finish a review: record its outcome, and keep the reviewed texts as the baseline.',
  options: [
    new Option('--outcome <outcome>', 'The outcome for every pair.').choices(OUTCOMES),
    new Option('--note <text>', 'The reason for the outcome.'),
    new Option('--results <file>', 'A JSON list with an answer for each pair; `-` reads standard input.').conflicts([
      'outcome',
      'note',
    ]),
  ],
  async run({ invocation, operands: [job = ''], flags: { outcome, note, results }, readInput, misuse, show }) {
    const answers =
      results === undefined
        ? { outcome: outcome ?? misuse('give `--outcome` or `--results`'), note }
        : readResults(await readInput(results))
    show(await finalizeReviews(await openProject(invocation), job, answers), render.renderFinalized)
  },
})

const status = defineCommand<StatusRequest>({
  usage: 'status',
  description: 'List the reviews that are out of date. Exits 1 if there are any.',
  options: [
    new Option('--all', 'Also list the reviews that are up to date.'),
    new Option('--diff', 'Show what changed since each review.'),
  ],
  async run({ invocation, flags, show }) {
    const project = await openProject(invocation)
    const result = await reviewStatus(project, await openStore(project.tree), flags)
    show(result, render.renderStatus)
    return result.targets.some((target) => target.changed_inputs.length > 0) ? EXIT.failed : EXIT.ok
  },
})

const ack = defineCommand<{
  against?: string
  revision?: number
  documentHash?: string
  criterionHash?: string
  trivial?: boolean
}>({
  usage: 'ack [document]',
  description: 'Accept a change without a new review: make the current texts the baseline.',
  options: [
    AGAINST,
    new Option('--revision <n>', 'The revision that `status` showed.').argParser(positiveNumber),
    new Option('--document-hash <sha256>', "Refuse unless this is still the document's hash."),
    new Option('--criterion-hash <sha256>', "Refuse unless this is still the criterion's hash."),
    new Option('--trivial', 'Accept every change to a document that leaves its watched parts alone.').conflicts([
      'revision',
      'documentHash',
      'criterionHash',
    ]),
  ],
  async run(context) {
    const { revision, documentHash, criterionHash, trivial, against } = context.flags
    const project = await openProject(context.invocation)
    if (!trivial && revision === undefined) {
      context.misuse('give `--trivial`, or the `--revision <n>` that `statefresh review status` shows')
    }
    const hashes = { document: documentHash, criterion: criterionHash }
    const namesAPair = (context.operands[0] ?? against) !== undefined
    const result =
      revision === undefined
        ? acknowledgeTrivial(project, namesAPair ? pairIn(context, project) : undefined)
        : acknowledge(project, pairIn(context, project), { revision, hashes })
    context.show(await result, render.renderAcknowledged)
  },
})

const retire = defineCommand<{ against?: string }>({
  usage: 'retire <document>',
  description: 'Remove a baseline, with its texts and its evidence.',
  options: [AGAINST],
  async run(context) {
    const project = await openProject(context.invocation)
    context.show(await retireReview(project, pairIn(context, project)), render.renderRetired)
  },
})

export const reviewCommand = defineGroup('review', 'Record reviews of documents, and see which have changed since.', [
  select,
  queue,
  finalize,
  status,
  ack,
  retire,
])
