// The one reader of a `.planning/` folder: the roadmap, the phases on disk and the archived milestones, joined.
import { posix } from 'node:path'
import { tryParseDocument, type Document } from '../markdown/document'
import { findBodyFields } from '../markdown/fields'
import { frontMatterValue } from '../markdown/front-matter'
import type { Snapshot } from '../../repository/snapshot/snapshot'
import { oncePer, remember } from '../../support/collections'
import { isAtOrUnder } from '../../support/paths'
import { code } from '../../support/words'
import { joinFolders, type FoundFolder } from './join-folders'
import { versionIn, type Milestone } from './milestones'
import { doneIn, isComplete, isExecuted, type Phase } from './phase'
import { holdsPlans, readPhaseFolder } from './phase-folder'
import { byNumbers, isBacklog } from './phase-id'
import { readRoadmap } from './roadmap'

export interface Planning {
  /** The folder of the state file. */
  home: string
  /** Of every milestone, in order. */
  phases: Phase[]
  milestones: Pick<Milestone, 'version' | 'state'>[]
  /** The milestone that the state file names. */
  statedMilestone?: string
  /** False where summaries may exist in other checkouts only, so that a missing one proves nothing. */
  tracksSummaries: boolean
  hasRoadmap: boolean
  /** Why nothing can be counted. */
  doubt?: string
}

const planningsOf = oncePer<Document, [], Map<Snapshot, Promise<Planning>>>(() => new Map())

/** Read once for each state file. */
export function planningOf(
  snapshot: Snapshot,
  { realPath, document }: { realPath: string; document: Document },
): Promise<Planning> {
  return remember(planningsOf(document), snapshot, () => readPlanning(snapshot, posix.dirname(realPath), document))
}

async function readPlanning(snapshot: Snapshot, home: string, state: Document): Promise<Planning> {
  const roadmapPath = posix.join(home, 'ROADMAP.md')
  const roadmapText = await snapshot.readLocal(roadmapPath)
  const document = roadmapText === undefined ? undefined : await tryParseDocument(roadmapText, snapshot.cache)
  const roadmap = document ? readRoadmap(document) : { phases: [], milestones: [] }
  const archives = snapshot.entries(posix.join(home, 'milestones')).flatMap((path) => {
    const version = versionIn(/^v?[\d.]+(?=.*-(?:phases|ROADMAP\.md)$)/i.exec(posix.basename(path))?.[0] ?? '')
    return version === undefined ? [] : [{ path, version }]
  })
  const areOpen = await Promise.all(archives.map(({ path }) => isMarkedOpen(snapshot, path)))
  const shipped = new Set(
    [
      ...archives.filter((_, index) => !areOpen[index]),
      ...roadmap.milestones.filter((known) => known.state === 'shipped'),
    ].map(({ version }) => version),
  )
  const listed = roadmap.phases.map((phase) => ({
    ...phase,
    isShipped: phase.isShipped || shipped.has(phase.milestone ?? ''),
  }))

  const doubts = ['phases', 'milestones']
    .map((name) => posix.join(home, name))
    .flatMap((parent) => [parent, ...snapshot.entries(parent)])
    .filter((path) => snapshot.leadsAway(path))
    .map((path) => `${code(path)} is a symlink that leaves the repository.`)
  const folders: FoundFolder[] = []
  for (const { path: parent, version } of [...archives, { path: posix.join(home, 'phases'), version: undefined }]) {
    for (const path of snapshot.entries(parent).filter((entry) => snapshot.isFolder(entry))) {
      const folder = await readPhaseFolder(snapshot, path, version !== undefined)
      if (folder) folders.push({ ...folder, archivedIn: version })
      else if (version === undefined && holdsPlans(snapshot, path)) {
        doubts.push(`${code(path)} holds plans, but its name gives no phase number.`)
      }
    }
  }
  const phases = joinFolders({ ...roadmap, phases: listed }, folders, shipped.size > 0)

  const hasRoadmap = snapshot.has(roadmapPath)
  if (!hasRoadmap) {
    doubts.push(`${code(home)} has no roadmap, so any phases in it may be those of an earlier milestone.`)
  } else if (roadmap.phases.length === 0) doubts.push(`No phase could be read from ${code(roadmapPath)}.`)
  const isSummary = (path: string): boolean =>
    (home === '.' || isAtOrUnder(path, home)) && /SUMMARY[^/]*\.md$/i.test(path)
  const versions = new Set([...roadmap.milestones.map(({ version }) => version), ...shipped])
  const stated =
    frontMatterValue(state.frontMatter, 'milestone') ??
    findBodyFields(state, 'Milestone', 'Current milestone')[0]?.value
  return {
    home,
    phases: phases
      .map((phase) => (hasRoadmap ? phase : { ...phase, isListed: true }))
      .sort((left, right) => byNumbers(left.id, right.id)),
    milestones: [...versions].map((version) => ({
      version,
      state: shipped.has(version) ? 'shipped' : roadmap.milestones.find((known) => known.version === version)?.state,
    })),
    statedMilestone: versionIn(stated ?? ''),
    tracksSummaries: phases.some((phase) => doneIn(phase) > 0) || (await snapshot.files(isSummary)).length > 0,
    hasRoadmap,
    doubt: doubts[0],
  }
}

/** Some projects keep the roadmap of an unfinished milestone among the archives, and say so under its title. */
async function isMarkedOpen(snapshot: Snapshot, path: string): Promise<boolean> {
  if (snapshot.isFolder(path)) return false
  const [opening = ''] = ((await snapshot.readLocal(path)) ?? '').split(/^## /m, 1)
  return /^\W{0,4}Status\W{1,12}(?:in progress|active|planned|planning)\b/im.test(opening)
}

/** The phase with that number. Undefined if it may belong to a milestone that the roadmap does not list yet. */
export function phaseNamed(
  { phases, milestones, statedMilestone }: Planning,
  id: string | undefined,
): Phase | undefined {
  const withSameId = phases.filter((phase) => phase.id === id && !phase.isRetired)
  const live = phases.filter(({ isShipped, isListed }) => !isShipped && isListed)
  const inPlay = withSameId.find(({ isShipped }) => !isShipped)
  if (inPlay) return inPlay
  const isStatedOver = milestones.some(({ version, state }) => version === statedMilestone && state === 'shipped')
  const numbersGoOn = live.length > 0 && live.every((phase) => byNumbers(phase.id, id ?? '') > 0)
  if (statedMilestone !== undefined && !isStatedOver && !numbersGoOn) return undefined
  return withSameId.toSorted((left, right) => byNumbers(left.milestone ?? '', right.milestone ?? '')).at(-1)
}

/** The milestone that has taken over from the one that the state file names, if one has. */
export function succeedingMilestone({ phases, milestones, statedMilestone, hasRoadmap }: Planning): string | undefined {
  if (!milestones.some(({ version, state }) => version === statedMilestone && state === 'shipped')) return undefined
  const hasBegun = (version: string): boolean =>
    phases.some((phase) => phase.milestone === version && phase.plans.length > 0)
  const later = milestones.filter(({ version }) => byNumbers(version, statedMilestone ?? '') > 0)
  // A lower version may be one that was never marked as shipped, so it needs both the mark and work left to do.
  const hasWorkLeft = (version: string): boolean =>
    phases.some((phase) => phase.milestone === version && !phase.isRetired && !isComplete(phase) && !isExecuted(phase))
  const underWay =
    later.find(({ version, state }) => state === 'active' || (state === undefined && hasBegun(version))) ??
    milestones.find(({ version, state }) => state === 'active' && hasWorkLeft(version))
  const shipped = later.filter(({ state }) => state === 'shipped').map(({ version }) => version)
  // Archives alone do not give the order: a project may go from v1 to v0.3.
  return underWay?.version ?? (hasRoadmap ? shipped.sort(byNumbers).at(-1) : undefined)
}

/** The phases that the counters are about: those of the milestone under way, or else of the last one. */
export function currentPhases(planning: Planning): Phase[] {
  const version = succeedingMilestone(planning) ?? planning.statedMilestone
  const counted = planning.phases.filter(({ id }) => !isBacklog(id))
  const live = counted.filter(({ isShipped }) => !isShipped)
  const own = counted.filter(({ milestone }) => milestone !== undefined && milestone === version)
  if (own.length === 0) return live
  return own.every(({ isShipped }) => isShipped) &&
    own.every(isExecuted) &&
    !live.some(({ plans, milestone }) => plans.length > 0 && milestone === undefined)
    ? own
    : counted.filter((phase) => own.includes(phase) || (live.includes(phase) && phase.milestone === undefined))
}
