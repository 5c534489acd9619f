// A baseline is the text of a document and of its criterion as they were last reviewed. Each pair has one record.
import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import * as v from 'valibot'
import type { Pair, ReviewRetired, Role } from '../report/review-results'
import type { Project } from '../repository/project/project'
import { collectFailure, type Failure } from '../support/failure'
import { hashOf } from '../support/hash'
import { compareText } from '../support/text'
import { code } from '../support/words'
import { CapturedFile, capturedIfAny, pathsOf, ROLES, StoredPath, type Captures } from './capture'
import { BASELINES, FORMAT_VERSION, storeError, Version, withStore, type StoreReader } from './store'

export const OUTCOMES = ['pass', 'warn', 'fail'] as const
const Baseline = v.object({
  /** The latest review. `ack` replaces the inputs, and keeps this. */
  evidence: v.object({
    outcome: v.picklist(OUTCOMES),
    note: v.optional(v.string()),
    job: v.string(),
    reviewed_at: v.string(),
  }),
  /** Each has its path, its text as a list of lines, and the SHA-256 of those lines joined by LF. */
  inputs: v.strictObject({ document: CapturedFile, criterion: CapturedFile }),
})
type Baseline = v.InferOutput<typeof Baseline>

/** The format of a file in `.statefresh/reviews/`. Users have these stored, so a change needs a new version. */
const ReviewRecord = v.strictObject({
  version: Version,
  kind: v.literal('review'),
  paths: v.strictObject({ document: StoredPath, criterion: StoredPath }),
  /** Starts at 1, and only rises. */
  revision: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  /** Random at every update, so that git always reports a conflict where two branches update one baseline. */
  move: v.string(),
  /** Absent once retired. The record stays, so that the revision never starts again. */
  baseline: v.optional(Baseline),
})
type ReviewRecord = v.InferOutput<typeof ReviewRecord>
export type ReviewedRecord = ReviewRecord & { baseline: Baseline }

/** A file name that a person can recognise, made unique by a hash. */
export function recordFile(pair: Pair): string {
  const paths = pathsOf([pair])
  const names = paths.map((path) => posix.basename(path).toLowerCase())
  const label = names.map((name) => name.replace(/[^a-z\d]+/g, '-').slice(0, 30)).join('--')
  return `${BASELINES}/${label.replace(/^-+/, '')}.${hashOf(JSON.stringify(['review', ...paths]), 16)}.json`
}

/** Every record that is valid, and a `store-error` for each that is not. */
export async function readRecords(store: StoreReader): Promise<{ records: ReviewRecord[]; errors: Failure[] }> {
  const errors: Failure[] = []
  const records = await Promise.all(
    store.list(BASELINES).map((file) => collectFailure(errors, readRecord(store, file))),
  )
  return { records: records.filter((record) => record !== undefined), errors }
}

async function readRecord(store: StoreReader, file: string): Promise<ReviewRecord | undefined> {
  const record = await store.read(file, ReviewRecord)
  if (!record) return undefined
  const { paths, baseline } = record
  const hasOwnInputs = !baseline || ROLES.every((role) => baseline.inputs[role].path === paths[role])
  if (file !== recordFile(paths) || !hasOwnInputs) throw storeError(file, 'does not belong to the paths that it names')
  return record
}

/** The records by their files. One bad record stops every command, so that it is never taken for a missing baseline. */
export async function readReviews(store: StoreReader): Promise<Map<string, ReviewRecord>> {
  const { records, errors } = await readRecords(store)
  if (errors[0]) throw errors[0]
  return new Map(records.map((record) => [recordFile(record.paths), record]))
}

export async function readBaselines(store: StoreReader): Promise<ReviewedRecord[]> {
  return withBaselines((await readReviews(store)).values())
}

export function nextRecord(
  { document, criterion }: Pair,
  previous: ReviewRecord | undefined,
  baseline: Baseline,
): ReviewRecord {
  const [paths, revision] = [{ document, criterion }, (previous?.revision ?? 0) + 1]
  return { version: FORMAT_VERSION, kind: 'review', paths, revision, move: randomUUID(), baseline }
}

/** The inputs that differ from their baseline. `live` is absent where the file is gone, or may no longer be read. */
export function changedInputs(
  inputs: Baseline['inputs'],
  captures: Captures,
): { role: Role; accepted: CapturedFile; live?: CapturedFile }[] {
  const all = ROLES.map((role) => ({ role, accepted: inputs[role], live: capturedIfAny(captures, inputs[role].path) }))
  return all.filter(({ accepted, live }) => accepted.sha256 !== live?.sha256)
}

export function withBaselines(records: Iterable<ReviewRecord>): ReviewedRecord[] {
  const reviewed = [...records].filter((record): record is ReviewedRecord => record.baseline !== undefined)
  return reviewed.sort((left, right) => comparePairs(left.paths, right.paths))
}

export function comparePairs(left: Pair, right: Pair): number {
  return compareText(left.document, right.document) || compareText(left.criterion, right.criterion)
}

export function describePair({ document, criterion }: Pair): string {
  return `${code(document)} against ${code(criterion)}`
}

export function retireReview({ tree }: Project, pair: Pair): Promise<ReviewRetired> {
  return withStore(tree, async (store, save) => {
    const file = recordFile(pair)
    const record = (await readReviews(store)).get(file)
    if (record?.baseline) save(new Map([[file, { ...record, move: randomUUID(), baseline: undefined }]]))
    return { schema: 'statefresh/review-retire/1', ...pair, retired: record?.baseline !== undefined }
  })
}
