// The claims that only the age of their lines can settle: paths that are gone, work shown as open, and blockers.
import { openBlockers } from '../claims/blockers'
import { openWork, type OpenWork } from '../claims/open-work'
import { linkReferences, pathReferences, type Reference } from '../claims/references'
import { linesOf } from '../document/spans'
import type { LineOrigin } from '../git/blame'
import type { RuleId } from '../settings/rule-ids'
import { wholeDaysSince } from '../support/calendar'
import type { BlockerAge, Claimant, Claims } from './claims'
import { closedSince } from './closed-work'
import { lineOrigins, type Origins } from './line-origins'
import { explainMissing, unresolved, withoutIgnored } from './missing-paths'
import { ownMentions } from './own-mentions'
import type { Project } from './project'

export const DATED_RULES = ['dead-link', 'dead-path', 'already-merged', 'old-blocker'] as const

interface Suspects {
  references: Reference[]
  work: OpenWork[]
  /** The line numbers of each. */
  blockers: number[][]
}

export async function checkDatedClaims(project: Project, claimant: Claimant): Promise<Claims> {
  const { git } = project.repository
  const { references, work, blockers } = suspectsIn(project, claimant)
  const lines = [...[...references, ...work].map(({ line }) => line), ...blockers.flat()]
  if (lines.length === 0) return {}

  const [{ origins, whyNot }, unignored, ownWork] = await Promise.all([
    originsOf(project, claimant, lines),
    withoutIgnored(project, references),
    ownMentions(git, work),
  ])
  const [missing, closedWork] = await Promise.all([
    explainMissing(project, unignored, origins),
    claimant.tip ? closedSince(git, claimant.tip, ownWork, origins) : [],
  ])
  const deadPaths = missing.filter(({ kind }) => kind === 'path')
  const needingOrigins = { 'dead-link': [], 'dead-path': deadPaths, 'already-merged': ownWork, 'old-blocker': blockers }
  const rules = DATED_RULES.filter((rule) => needingOrigins[rule].length > 0)
  return {
    deadLinks: missing.filter(({ kind }) => kind === 'link'),
    deadPaths,
    closedWork,
    blockers: blockers.flatMap((own) => blockerAge(own, origins, project.now) ?? []),
    unchecked: whyNot && rules.length > 0 ? [{ rules, cause: whyNot }] : [],
  }
}

function suspectsIn(project: Project, { path, shape: { document }, settings }: Claimant): Suspects {
  const ifOn = <Claim>(rule: RuleId, find: () => Claim[]): Claim[] => (settings.rules[rule] === 'off' ? [] : find())
  // GSD's Blockers/Concerns holds standing concerns, which are meant to stay.
  const blockers = ifOn('old-blocker', () => (settings.profile === 'gsd' ? [] : openBlockers(document)))
  return {
    references: unresolved(project, [
      ...ifOn('dead-link', () => linkReferences(document, path)),
      ...ifOn('dead-path', () => pathReferences(document, path)),
    ]),
    work: ifOn('already-merged', () => openWork(document)),
    blockers: blockers.map((blocker) => linesOf(document.text, blocker).map(({ line }) => line)),
  }
}

async function originsOf(
  { repository }: Project,
  { path, tip, shape, lastChange }: Claimant,
  lines: number[],
): Promise<Origins> {
  return tip === undefined
    ? { origins: new Map() }
    : lineOrigins(repository, { path, text: shape.document.text, lastChange: await lastChange }, lines)
}

/** A blocker is as old as the newest of its lines. */
function blockerAge(lines: number[], origins: Map<number, LineOrigin>, now: Date): BlockerAge | undefined {
  const ages = lines.map((line) => {
    const { commit, authoredAt } = origins.get(line) ?? {}
    return commit === undefined || !authoredAt
      ? undefined
      : { commit, days: wholeDaysSince(authoredAt.toISOString(), now) }
  })
  const [newest] = ages.filter((age) => age !== undefined).sort((left, right) => left.days - right.days)
  return newest && !ages.includes(undefined) ? { line: lines[0] ?? 1, ...newest } : undefined
}
