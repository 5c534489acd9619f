import type { Project } from '../repository/project/project'
import type { Pair, ReviewSelection, ReviewStatus, TargetStatus } from '../report/review-results'
import { collectFailure, Failure } from '../support/failure'
import {
  changedInputs,
  comparePairs,
  readBaselines,
  readRecords,
  readReviews,
  recordFile,
  withBaselines,
  type ReviewedRecord,
} from './reviews'
import { capture, capturedIfAny, capturedText, pathsOf, refusalOf } from './capture'
import { openStore, StoreReader } from './store'
import { untrackedFiles } from '../repository/git/files'
import { CONFIG_PATH, STORE_PATH } from '../settings/config'
import { code } from '../support/words'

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

/** The pairs, configured or already reviewed, that need review. `status` reports those with a missing file. */
export async function selectReviews(project: Project): Promise<ReviewSelection> {
  const records = await readReviews(await openStore(project.tree))
  const listed = [...(await configuredPairs(project)), ...withBaselines(records.values()).map(({ paths }) => paths)]
  const candidates = new Map(listed.map((pair) => [recordFile(pair), pair]))
  const captures = await capture(project, listed)

  const pairs = [...candidates].flatMap(([file, pair]): ReviewSelection['pairs'] => {
    if (!pathsOf([pair]).every((path) => capturedIfAny(captures, path))) return []
    const baseline = records.get(file)?.baseline
    const reasons = baseline
      ? changedInputs(baseline.inputs, captures).map(({ role }) => `${role}-changed` as const)
      : ['missing-baseline' as const]
    return reasons.length > 0 ? [{ ...pair, reasons }] : []
  })
  const refusals = [...captures.keys()].flatMap((path) => refusalOf(captures, path) ?? [])
  return {
    schema: 'statefresh/review-select/1',
    pairs: pairs.sort(comparePairs),
    unreviewable: refusals.length > 0 ? refusals : undefined,
  }
}

async function configuredPairs({ tree, repository, settings }: Project): Promise<Pair[]> {
  const { reviews: rules } = settings.config
  if (rules.length === 0) return []
  const files = [...tree.tracked.keys(), ...(await untrackedFiles(repository.git, '.'))].filter(
    (path) => !path.startsWith(`${STORE_PATH}/`),
  )
  return rules.flatMap(({ documents, against }) => {
    const [documentPaths = [], criteria = []] = [documents, against].map(({ globs, matches }) => {
      const matching = files.filter(matches)
      if (matching.length > 0) return matching
      const message = `${code(globs.join(', '))} under \`reviews\` matches no file in the repository.`
      throw new Failure('invalid-settings', message, 'Correct the glob. Ignored files are never matched.', {
        path: CONFIG_PATH,
      })
    })
    return documentPaths.flatMap((document) =>
      criteria.filter((path) => path !== document).map((criterion) => ({ document, criterion })),
    )
  })
}
