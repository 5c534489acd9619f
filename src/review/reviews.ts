// Review, as the one kind of target that the baselines have.
import * as v from 'valibot'
import type { Project } from '../repository/project/project'
import type { Pair, ReviewRetired, Role } from '../report/review-results'
import { compareText } from '../support/text'
import { code } from '../support/words'
import { Baselines, type Baseline, type TargetRecord } from './baselines'
import { capturedOrThrow, type Captures, type Snapshot } from './snapshot'
import { withStore, type StoreReader } from './store'

export const OUTCOMES = ['pass', 'warn', 'fail'] as const

const Evidence = v.object({
  outcome: v.picklist(OUTCOMES),
  note: v.optional(v.string()),
  job: v.string(),
  reviewed_at: v.string(),
})
type Evidence = v.InferOutput<typeof Evidence>

export type ReviewRecord = TargetRecord<Role, Evidence>
export type ReviewedRecord = ReviewRecord & { baseline: Baseline<Role, Evidence> }

export const reviews = new Baselines<Role, Evidence>('review', ['document', 'criterion'], Evidence)

/** By file. One bad record stops every command, so that it can never pass for a missing or a stale baseline. */
export async function readReviews(store: StoreReader): Promise<Map<string, ReviewRecord>> {
  const { records, errors } = await reviews.readAll(store)
  if (errors[0]) throw errors[0]
  return new Map(records.map((record) => [reviews.fileOf(record.paths), record]))
}

export function withBaselines(records: Iterable<ReviewRecord>): ReviewedRecord[] {
  const reviewed = [...records].filter((record): record is ReviewedRecord => record.baseline !== undefined)
  return reviewed.sort((left, right) => comparePairs(left.paths, right.paths))
}

export function comparePairs(left: Pair, right: Pair): number {
  return compareText(left.document, right.document) || compareText(left.criterion, right.criterion)
}

export function pathsOf(pairs: Pair[]): string[] {
  return pairs.flatMap(({ document, criterion }) => [document, criterion])
}

export function inputsOf({ document, criterion }: Pair, captures: Captures): Record<Role, Snapshot> {
  return { document: capturedOrThrow(captures, document), criterion: capturedOrThrow(captures, criterion) }
}

export function describePair({ document, criterion }: Pair): string {
  return `${code(document)} against ${code(criterion)}`
}

export function retireReview({ tree }: Project, pair: Pair): Promise<ReviewRetired> {
  return withStore(tree, async (store, save) => {
    const file = reviews.fileOf(pair)
    const record = (await readReviews(store)).get(file)
    if (record?.baseline) save(new Map([[file, reviews.retired(record)]]))
    return { schema: 'statefresh/review-retire/1', ...pair, retired: record?.baseline !== undefined }
  })
}
