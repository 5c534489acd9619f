import { setImmediate } from 'node:timers/promises'
import { mentionsIn } from '../claims/mentions'
import { STAMP_KEY } from '../document/front-matter'
import { isRangeProven } from '../git/shallow'
import { readStamp } from '../git/stamp'
import { isNestedProject } from '../gsd/layout'
import type { RuleId } from '../settings/rule-ids'
import { recording, type Failure } from '../support/failure'
import type { Claimant, Claims, Unchecked } from './claims'
import { checkDatedClaims, DATED_RULES } from './dated-claims'
import { ownMentions } from './own-mentions'
import { readPlanning } from './planning'
import type { Project } from './project'
import { shippedLag } from './shipped-lag'

/** The number of git processes is fixed, and a file that claims nothing starts none. */
export async function gatherClaims(project: Project, claimant: Claimant): Promise<Claims> {
  const { path, shape, settings } = claimant
  const unchecked: Unchecked[] = []
  const onBehalfOf = async <Fact>(rules: readonly RuleId[], find: () => Promise<Fact>): Promise<Fact | undefined> => {
    const wanted = rules.filter((rule) => settings.rules[rule] !== 'off')
    if (wanted.length === 0) return undefined
    const failures: Failure[] = []
    const fact = await recording(failures, find())
    if (failures[0]) unchecked.push({ rules: wanted, cause: failures[0] })
    return fact
  }
  const [lag, stamp, planning, dated] = await Promise.all([
    onBehalfOf(['shipped-behind'], () => lagOf(project, claimant)),
    onBehalfOf(['stamp-behind'], () => stampOf(project, claimant)),
    settings.profile === 'gsd'
      ? onBehalfOf(['progress-mismatch', 'position-mismatch'], () => readPlanning(project.tree, path, shape.document))
      : undefined,
    // Finding these blocks the thread, so git is started on the others first.
    onBehalfOf(DATED_RULES, () => setImmediate().then(() => checkDatedClaims(project, claimant))),
  ])
  return { ...dated, shippedLag: lag, stamp, planning, unchecked: [...(dated?.unchecked ?? []), ...unchecked] }
}

async function lagOf({ repository }: Project, { shape, settings, tip }: Claimant): Promise<Claims['shippedLag']> {
  const limit = settings.limits['max-commits']
  if (tip === undefined || limit === undefined) return undefined
  const cited = await ownMentions(repository.git, mentionsIn(shape.document, shape.shipped ?? []))
  return shippedLag(repository.git, tip, cited, limit, settings.counting.scope)
}

async function stampOf({ repository }: Project, { path, shape, tip }: Claimant): Promise<Claims['stamp']> {
  const field = shape.document.frontMatter?.fields.find(({ key }) => key === STAMP_KEY)
  if (!field || tip === undefined || isNestedProject(path)) return undefined
  const reading = await readStamp(repository.git, field.value, tip)
  return reading.kind === 'behind' && (await isRangeProven(repository, field.value, tip))
    ? { line: field.line, commits: reading.commits }
    : undefined
}
