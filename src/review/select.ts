import { untrackedFiles } from '../repository/git/files'
import type { Project } from '../repository/project/project'
import type { Pair, ReviewSelection } from '../report/review-results'
import { CONFIG_PATH, STORE_PATH } from '../settings/config'
import { Failure } from '../support/failure'
import { code } from '../support/words'
import { changedInputs, comparePairs, readReviews, recordFile, withBaselines } from './reviews'
import { capture, capturedIfAny, pathsOf, refusalOf } from './capture'
import { openStore } from './store'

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
