// Matches each phase folder to a roadmap phase, and notes where the two disagree on the phase's milestone.
import { posix } from 'node:path'
import { isInRange } from './milestones'
import { UNSHIPPED, type Phase } from './phase'
import type { PhaseFolder, Plan } from './phase-folder'
import { isSameName, type ListedPhase, type Roadmap } from './roadmap'

export interface FoundFolder extends PhaseFolder {
  /** The milestone whose archive holds it. Absent for a folder in `phases/`. */
  archivedIn?: string
}

interface Layout {
  roadmap: Roadmap
  folders: FoundFolder[]
  /** The roadmap's phases, and one for each folder seen so far that matches none of them. */
  phases: Phase[]
}

export function joinFolders(roadmap: Roadmap, folders: FoundFolder[], hasEarlierMilestones: boolean): Phase[] {
  const phases = roadmap.phases.map((listed) => withoutFolders(listed, true))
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

/** A folder in `phases/` belongs to the current milestone, unless it was left over from an earlier one. */
function placeUnarchived(folder: FoundFolder, { folders, phases }: Layout, hasEarlierMilestones: boolean): Phase {
  const withSameId = phases.filter(({ id }) => id === folder.id)
  const fits = ({ name }: Phase): boolean => isSameName(name, folder.slug)
  const live = withSameId.find(({ isShipped }) => !isShipped)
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
    withSameId.find((other) => !other.isShipped && fits(other)) ??
    withSameId.find(fits) ??
    (isLingering ? undefined : (live ?? withSameId.at(-1))) ??
    addUnlisted(folder, phases, isLingering)
  const hasArchive = phase.milestone !== undefined && folders.some(({ archivedIn }) => archivedIn === phase.milestone)
  if (hasArchive && !phase.isArchived) phase.dispute = { roadmap: phase.milestone, folders: UNSHIPPED }
  return phase
}

/** The phase keeps the milestone that the roadmap gives it, or else takes that of the archive. */
function placeArchived(folder: FoundFolder, version: string, layout: Layout): Phase {
  const { roadmap, folders, phases } = layout
  const withSameId = phases.filter(({ id }) => id === folder.id)
  const fits = ({ name }: Phase): boolean => isSameName(name, folder.slug)
  const fitsSibling = ({ id, name }: Phase): boolean =>
    folders.some((other) => other.archivedIn === version && other.id === id && isSameName(name, other.slug))
  const own = withSameId.find((phase) => phase.milestone === version && (fits(phase) || !fitsSibling(phase)))
  if (own) return Object.assign(own, { isShipped: true, isArchived: true })

  const isLeftOut = leavesOut(roadmap, version, folder.id)
  const moved = withSameId.find((phase) => isSamePhase(phase, folder, folders, isLeftOut))
  if (moved) return Object.assign(moved, { isArchived: true, dispute: { roadmap: moved.milestone, folders: version } })

  const phase =
    withSameId.find((other) => other.milestone === undefined && fits(other)) ?? addUnlisted(folder, phases, true)
  if (isLeftOut) {
    const byRange = roadmap.milestones.find((other) => other.version !== version && isInRange(other, folder.id))
    phase.dispute = { roadmap: phase.isShipped ? byRange?.version : UNSHIPPED, folders: version }
  }
  return Object.assign(phase, { milestone: version, isShipped: true, isArchived: true })
}

/** For an archived folder that matches no phase: whether the roadmap gives that milestone other phases. */
function leavesOut({ phases, milestones }: Roadmap, version: string, id: string): boolean {
  return (
    phases.some(({ milestone }) => milestone === version) ||
    milestones.some((milestone) => milestone.version === version && milestone.range && !isInRange(milestone, id))
  )
}

/** Whether the folder is this phase, archived under another milestone. Numbers are reused, so more must match. */
function isSamePhase(phase: Phase, folder: FoundFolder, folders: FoundFolder[], isLeftOut: boolean): boolean {
  if (!phase.isListed || phase.milestone === undefined || phase.milestone === folder.archivedIn) return false
  const itsOwn = folders.filter(
    ({ id, archivedIn = phase.milestone }) => id === phase.id && archivedIn === phase.milestone,
  )
  if (itsOwn.length > 0) return isLeftOut && itsOwn.some(({ slug }) => slug === folder.slug)
  return [isLeftOut, isSameName(phase.name, folder.slug), phase.isMarkedComplete].filter(Boolean).length >= 2
}

function addUnlisted({ id, slug }: PhaseFolder, phases: Phase[], isShipped: boolean): Phase {
  const phase = withoutFolders({ id, name: slug, isShipped, isMarkedComplete: false, isRetired: false }, false)
  phases.push(phase)
  return phase
}

function withoutFolders(phase: ListedPhase, isListed: boolean): Phase {
  return { ...phase, isListed, isArchived: false, folders: [], plans: [] }
}
