import { mentionsIn, openBlockers, openWork, type OpenWork } from '../claims/open-work'
import { linkReferences, pathReferences, type Reference } from '../claims/references'
import { STAMP_KEY } from '../document/front-matter'
import type { Placed } from '../document/outline'
import { linesOf } from '../document/spans'
import type { LineOrigin } from '../git/blame'
import type { LastChange } from '../git/last-change'

import { isRangeProven } from '../git/shallow'
import { readStamp } from '../git/stamp'
import { isNestedProject } from '../gsd/layout'
import type { FileSettings } from '../settings/resolve'
import type { RuleId } from '../settings/rule-ids'
import { wholeDaysSince } from '../support/calendar'

import type { Claims } from './claims'
import { closedSince, ownMentions, shippedLag } from './closed-work'
import type { Shape } from './facts'
import { lineOrigins, type Origins } from './line-origins'
import { explainMissing, unresolved, withoutIgnored } from './missing-paths'
import { readPlanning } from './planning'
import type { Project } from './project'

export interface Claimant {
  path: string
  shape: Shape
  settings: FileSettings
  /** The commit whose history may disprove a claim. Absent where there is none to rely on. */
  tip?: string
  /** The last change, if it gave the file exactly its present text. */
  lastChange: Promise<LastChange | undefined>
}

/** The claims that only the age of their lines can settle. */
interface Suspects {
  links: Reference[]
  paths: Reference[]
  work: OpenWork[]
  blockers: Placed[]
}

/** The number of git processes is fixed, and a file that claims nothing starts none. */
export async function gatherClaims(project: Project, claimant: Claimant): Promise<Claims> {
  const {
    path,
    shape: { document },
    settings,
  } = claimant
  const ifOn = <Claim>(rule: RuleId, find: () => Claim[]): Claim[] => (settings.rules[rule] === 'off' ? [] : find())
  const suspects = {
    links: ifOn('dead-link', () => unresolved(project, linkReferences(document, path), 'link')),
    paths: ifOn('dead-path', () => unresolved(project, pathReferences(document, path), 'path')),
    work: ifOn('already-merged', () => openWork(document)),
    // GSD's Blockers/Concerns holds standing concerns, which are meant to stay.
    blockers: ifOn('old-blocker', () => (settings.profile === 'gsd' ? [] : openBlockers(document))),
  }
  const [dated, lag, stamp, planning] = await Promise.all([
    settle(project, claimant, suspects),
    lagOf(project, claimant),
    stampOf(project, claimant),
    settings.profile === 'gsd' ? readPlanning(project.tree, path, document) : undefined,
  ])
  return { ...dated, shippedLag: lag, stamp, planning }
}

async function settle(project: Project, claimant: Claimant, suspects: Suspects): Promise<Claims> {
  const { git } = project.repository
  const { tip, shape } = claimant
  const blockerLines = suspects.blockers.map((blocker) => linesOf(shape.document.text, blocker).map(({ line }) => line))
  const lines = [
    ...[...suspects.links, ...suspects.paths, ...suspects.work].map(({ line }) => line),
    ...blockerLines.flat(),
  ]
  if (lines.length === 0) return {}

  const [{ origins, whyNot }, references, work] = await Promise.all([
    originsOf(project, claimant, lines),
    withoutIgnored(project, [...suspects.links, ...suspects.paths]),
    ownMentions(git, suspects.work),
  ])
  const [missing, closedWork] = await Promise.all([
    explainMissing(project, references, origins),
    tip ? closedSince(git, tip, work, origins) : [],
  ])
  const among = (kind: Reference[]): typeof missing =>
    missing.filter((_, index) => kind.some((reference) => reference === references[index]))
  const pending = { 'dead-path': among(suspects.paths), 'already-merged': work, 'old-blocker': blockerLines }
  const rules = Object.entries(pending).flatMap(([rule, claims]) => (claims.length > 0 ? [rule] : []))
  return {
    deadLinks: among(suspects.links),
    deadPaths: among(suspects.paths),
    closedWork,
    blockers: blockerLines.flatMap((own) => blockerAge(own, origins, project.now)),
    unchecked: whyNot !== undefined && rules.length > 0 ? { rules, reason: whyNot } : undefined,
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
function blockerAge(lines: number[], origins: Map<number, LineOrigin>, now: Date): NonNullable<Claims['blockers']> {
  const ages = lines.map((line) => {
    const { commit, authoredAt } = origins.get(line) ?? {}
    return commit === undefined || !authoredAt
      ? undefined
      : { commit, days: wholeDaysSince(authoredAt.toISOString(), now) }
  })
  const [newest] = ages.filter((age) => age !== undefined).sort((left, right) => left.days - right.days)
  return newest && !ages.includes(undefined) ? [{ line: lines[0] ?? 1, ...newest }] : []
}

async function lagOf(
  { repository: { git } }: Project,
  { shape, settings, tip }: Claimant,
): Promise<Claims['shippedLag']> {
  const limit = settings.limits['max-commits']
  if (tip === undefined || limit === undefined || settings.rules['shipped-behind'] === 'off') return undefined
  return shippedLag(
    git,
    tip,
    await ownMentions(git, mentionsIn(shape.document, shape.shipped ?? [])),
    limit,
    settings.counting.scope,
  )
}

async function stampOf({ repository }: Project, { path, shape, tip }: Claimant): Promise<Claims['stamp']> {
  const field = shape.document.frontMatter?.fields.find(({ key }) => key === STAMP_KEY)
  if (!field || tip === undefined || isNestedProject(path)) return undefined
  const reading = await readStamp(repository.git, field.value, tip)
  return reading.kind === 'behind' && (await isRangeProven(repository, field.value, tip))
    ? { line: field.line, commits: reading.commits }
    : undefined
}
