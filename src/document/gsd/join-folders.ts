// Gives each folder to its phase, and notes where the roadmap and the folders disagree on a phase's milestone.
import { posix } from 'node:path'
import { isInRange } from './milestones'
import { UNSHIPPED, type Phase } from './phase'
import type { PhaseFolder, Plan } from './phase-folder'
import { isSameName, type Roadmap } from './roadmap'

export interface FoundFolder extends PhaseFolder {
  /** The milestone whose archive holds it. Absent for a folder in `phases/`. */
  archivedIn?: string
}

interface Layout {
  roadmap: Roadmap
  folders: FoundFolder[]
  /** Those of the roadmap, and one for each folder so far that it lacks. */
  phases: Phase[]
}

export function joinFolders(roadmap: Roadmap, folders: FoundFolder[], hasEarlierMilestones: boolean): Phase[] {
  const phases = roadmap.phases.map((listed): Phase => ({
    ...listed,
    isListed: true,
    isArchived: false,
    folders: [],
    plans: [],
  }))
  const layout = { roadmap, folders, phases }
  for (const folder of folders) {
    const phase =
      folder.archivedIn === undefined
        ? placeUnarchived(folder, layout, hasEarlierMilestones)
        : placeArchived(folder, folder.archivedIn, layout)
    // A phase may have been copied to the archive, or moved there in part.
    const isNew = (plan: Plan): boolean =>
      !phase.plans.some(({ path }) => posix.basename(path) === posix.basename(plan.path))
    phase.plans.push(...folder.plans.filter(isNew))
    phase.folders.push(folder)
  }
  return phases
}

/** A folder in `phases/` is of the work under way, unless it lingers from an earlier milestone. */
function placeUnarchived(folder: FoundFolder, { folders, phases }: Layout, hasEarlierMilestones: boolean): Phase {
  const namesakes = phases.filter(({ id }) => id === folder.id)
  const fits = ({ name }: Phase): boolean => isSameName(name, folder.slug)
  const live = namesakes.find(({ isShipped }) => !isShipped)
  const isLingering =
    live !== undefined &&
    hasEarlierMilestones &&
    !fits(live) &&
    /[a-z]{3}/i.test(live.name) &&
    !live.isMarkedComplete &&
    !live.listedPlans?.done &&
    folder.plans.some(({ summary }) => summary) &&
    folder.plans.length !== live.listedPlans?.total
  const phase =
    namesakes.find((other) => !other.isShipped && fits(other)) ??
    namesakes.find(fits) ??
    (isLingering ? undefined : (live ?? namesakes.at(-1))) ??
    addUnlisted(folder, phases, isLingering)
  const hasArchive = phase.milestone !== undefined && folders.some(({ archivedIn }) => archivedIn === phase.milestone)
  if (hasArchive && !phase.isArchived) phase.dispute = { roadmap: phase.milestone, folders: UNSHIPPED }
  return phase
}

/** The phase keeps the milestone that the roadmap gives it, or else takes that of the archive. */
function placeArchived(folder: FoundFolder, version: string, layout: Layout): Phase {
  const { roadmap, folders, phases } = layout
  const namesakes = phases.filter(({ id }) => id === folder.id)
  const fits = ({ name }: Phase): boolean => isSameName(name, folder.slug)
  const fitsSibling = ({ id, name }: Phase): boolean =>
    folders.some((other) => other.archivedIn === version && other.id === id && isSameName(name, other.slug))
  const own = namesakes.find((phase) => phase.milestone === version && (fits(phase) || !fitsSibling(phase)))
  if (own) return Object.assign(own, { isShipped: true, isArchived: true })

  const isLeftOut = leavesOut(roadmap, version, folder.id)
  const moved = namesakes.find((phase) => isSamePhase(phase, folder, folders, isLeftOut))
  if (moved) return Object.assign(moved, { isArchived: true, dispute: { roadmap: moved.milestone, folders: version } })

  const phase =
    namesakes.find((other) => other.milestone === undefined && fits(other)) ?? addUnlisted(folder, phases, true)
  if (isLeftOut) {
    const byRange = roadmap.milestones.find((other) => other.version !== version && isInRange(other, folder.id))
    phase.dispute = { roadmap: phase.isShipped ? byRange?.version : UNSHIPPED, folders: version }
  }
  return Object.assign(phase, { milestone: version, isShipped: true, isArchived: true })
}

/** For a folder that no listed phase of a milestone takes: whether the roadmap says what the milestone holds instead. */
function leavesOut({ phases, milestones }: Roadmap, version: string, id: string): boolean {
  return (
    phases.some(({ milestone }) => milestone === version) ||
    milestones.some((milestone) => milestone.version === version && milestone.range && !isInRange(milestone, id))
  )
}

/** Whether an archived folder is that of another milestone's phase. Numbering may start again, so the number is not enough. */
function isSamePhase(phase: Phase, folder: FoundFolder, folders: FoundFolder[], isLeftOut: boolean): boolean {
  if (!phase.isListed || phase.milestone === undefined || phase.milestone === folder.archivedIn) return false
  const itsOwn = folders.filter(
    ({ id, archivedIn = phase.milestone }) => id === phase.id && archivedIn === phase.milestone,
  )
  if (itsOwn.length > 0) return isLeftOut && itsOwn.some(({ slug }) => slug === folder.slug)
  return [isLeftOut, isSameName(phase.name, folder.slug), phase.isMarkedComplete].filter(Boolean).length >= 2
}

function addUnlisted({ id, slug }: PhaseFolder, phases: Phase[], isShipped: boolean): Phase {
  const phase: Phase = {
    id,
    name: slug,
    isShipped,
    isMarkedComplete: false,
    isRetired: false,
    isListed: false,
    isArchived: false,
    folders: [],
    plans: [],
  }
  phases.push(phase)
  return phase
}
