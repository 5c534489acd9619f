import type { Project } from '../repository/project/project'
import type { ReviewStatus, TargetStatus } from '../report/review-results'
import { collectFailure, type Failure } from '../support/failure'
import { changedInputs, readBaselines, readRecords, recordFile, withBaselines, type ReviewedRecord } from './reviews'
import { capture, capturedIfAny, capturedText, refusalOf } from './capture'
import { StoreReader } from './store'

export interface StatusRequest {
  all?: boolean
  diff?: boolean
}

export async function reviewStatus(
  project: Project,
  store: StoreReader,
  request: StatusRequest,
): Promise<ReviewStatus> {
  const records = await readBaselines(store)
  return {
    schema: 'statefresh/review-status/1',
    baselines: records.length,
    failed: records.filter(({ baseline }) => baseline.evidence.outcome === 'fail').length,
    targets: await statusOf(project, records, request),
  }
}

type StoredTarget = TargetStatus & { file: string }

/** For `check`, which reports invalid records, stale reviews and failed reviews together. */
export async function staleReviews(
  project: Project,
  request: StatusRequest = {},
): Promise<{ stale: StoredTarget[]; failed: StoredTarget[]; errors: Failure[] }> {
  const errors: Failure[] = []
  const all = await collectFailure(errors, StoreReader.open(project.tree).then(readRecords))
  const statuses = await statusOf(project, withBaselines(all?.records ?? []), { ...request, all: true })
  const targets = statuses.map((target) => ({ ...target, file: recordFile(target) }))
  return {
    stale: targets.filter(({ changed_inputs }) => changed_inputs.length > 0),
    failed: targets.filter(({ changed_inputs, outcome }) => changed_inputs.length === 0 && outcome === 'fail'),
    errors: [...errors, ...(all?.errors ?? [])],
  }
}

async function statusOf(
  project: Project,
  records: ReviewedRecord[],
  { all, diff }: StatusRequest,
): Promise<TargetStatus[]> {
  const captures = await capture(
    project,
    records.map(({ paths }) => paths),
  )
  const unifiedDiff = diff ? (await import('../support/diff')).unifiedDiff : undefined
  const targets = records.map(({ paths, revision, baseline: { inputs, evidence } }): TargetStatus => ({
    ...paths,
    revision,
    outcome: evidence.outcome,
    note: evidence.note,
    reviewed_at: evidence.reviewed_at,
    document_hash: capturedIfAny(captures, paths.document)?.sha256,
    criterion_hash: capturedIfAny(captures, paths.criterion)?.sha256,
    changed_inputs: changedInputs(inputs, captures).map(({ role, accepted, live }) => ({
      role,
      path: accepted.path,
      status: live ? 'input-changed' : 'input-missing',
      cause: refusalOf(captures, accepted.path),
      diff: live && unifiedDiff?.(accepted.path, capturedText(accepted), capturedText(live)),
    })),
  }))
  return all ? targets : targets.filter((target) => target.changed_inputs.length > 0)
}
