import type { Project } from '../repository/project/project'
import type { Pair, ReviewAcknowledged, Role } from '../report/review-results'
import { Refusal } from '../support/failure'
import { code } from '../support/words'
import { tryParseDocument } from '../document/markdown/document'
import { frontMatterValue } from '../document/markdown/front-matter'
import { titleHeading } from '../document/markdown/sections'
import { outside, slice } from '../document/markdown/spans'
import { WATCHES, type Watch } from '../settings/config'
import { isMarkdown } from '../support/paths'
import { changedInputs, describePair, nextRecord, readBaselines, recordFile, type ReviewedRecord } from './reviews'
import { capture, capturedText, inputsOf, ROLES, type CapturedFile, type Captures } from './capture'
import { withStore, type Save } from './store'

/** What the person who acknowledges a change saw of it. */
export interface Seen {
  revision: number
  hashes: Partial<Record<Role, string>>
}

/** "The change does not matter": the baseline moves to the live texts, and keeps its evidence. */
export function acknowledge(project: Project, pair: Pair, { revision, hashes }: Seen): Promise<ReviewAcknowledged> {
  return withStore(project.tree, async (store, save) => {
    const record = baselineOf(pair, await readBaselines(store))
    const help = 'Look at `statefresh review status --diff` again.'
    if (record.revision !== revision) {
      throw new Refusal(
        'stale-baseline-revision',
        `The baseline of ${describePair(pair)} is at revision ${record.revision}, not ${revision}.`,
        help,
      )
    }
    const captures = await capture(project, [pair])
    const inputs = inputsOf(pair, captures)
    const unseen = ROLES.find((role) => (hashes[role] ?? inputs[role].sha256) !== inputs[role].sha256)
    if (unseen) {
      throw new Refusal('stale-observation', `${code(pair[unseen])} no longer has the hash that was given.`, help)
    }
    return moveAll([record], captures, save)
  })
}

/** Acknowledges each stale target, or the one given, in which nothing watched has changed. */
export function acknowledgeTrivial(project: Project, only: Pair | undefined): Promise<ReviewAcknowledged> {
  return withStore(project.tree, async (store, save) => {
    const all = await readBaselines(store)
    const records = only ? [baselineOf(only, all)] : all
    const captures = await capture(
      project,
      records.map(({ paths }) => paths),
    )
    const trivial: ReviewedRecord[] = []
    for (const record of records) {
      const [change, other] = changedInputs(record.baseline.inputs, captures)
      if (!change) continue
      const isTrivial =
        change.role === 'document' &&
        !other &&
        change.live &&
        (await looksTheSame(change.accepted, change.live, watchesOf(project, record.paths)))
      if (isTrivial) trivial.push(record)
      else if (only) {
        throw new Refusal(
          'not-trivial',
          `Something watched has changed in ${describePair(only)}.`,
          'Review it, or `ack` it with `--revision`.',
        )
      }
    }
    return moveAll(trivial, captures, save)
  })
}

function baselineOf(pair: Pair, records: ReviewedRecord[]): ReviewedRecord {
  const record = records.find(({ paths }) => paths.document === pair.document && paths.criterion === pair.criterion)
  if (record) return record
  throw new Refusal(
    'missing-baseline',
    `There is no baseline for ${describePair(pair)}.`,
    'Only a review creates one: `statefresh review queue`, then `finalize`.',
  )
}

function moveAll(records: ReviewedRecord[], captures: Captures, save: Save): ReviewAcknowledged {
  const moved = records.map((record) =>
    nextRecord(record.paths, record, { ...record.baseline, inputs: inputsOf(record.paths, captures) }),
  )
  save(new Map(moved.map((record) => [recordFile(record.paths), record])))
  return { schema: 'statefresh/review-ack/1', targets: moved.map(({ paths, revision }) => ({ ...paths, revision })) }
}

function watchesOf({ settings }: Project, { document, criterion }: Pair): readonly Watch[] {
  const rules = settings.config.reviews.filter(
    ({ documents, against }) => documents.matches(document) && against.matches(criterion),
  )
  return rules.length > 0 ? rules.flatMap(({ watches }) => watches) : WATCHES
}

async function looksTheSame(accepted: CapturedFile, live: CapturedFile, watches: readonly Watch[]): Promise<boolean> {
  const [before, after] = [await watchedParts(accepted), await watchedParts(live)]
  return before !== undefined && after !== undefined && watches.every((watch) => before[watch] === after[watch])
}

async function watchedParts(file: CapturedFile): Promise<Record<Watch, string | undefined> | undefined> {
  // Only Markdown has a title and a description; in any other file, everything is body.
  const document = isMarkdown(file.path) ? await tryParseDocument(capturedText(file)) : undefined
  if (!document) return undefined
  const { frontMatter } = document
  const heading = titleHeading(document)
  const titleParts = [frontMatter, heading].filter((part) => part !== undefined)
  return {
    title: JSON.stringify([frontMatterValue(frontMatter, 'title'), heading && slice(document.text, heading)]),
    description: frontMatterValue(frontMatter, 'description'),
    body: outside(capturedText(file), titleParts).join('').replace(/^\n+/, '').trimEnd(),
  }
}
