import { posix } from 'node:path'
import { frontMatterValue, readFrontMatter } from '../markdown/front-matter'
import type { Snapshot } from '../../repository/snapshot/snapshot'
import { byNumbers, normalPhaseId, PHASE_ID } from './phase-id'

export interface Plan {
  path: string
  /** Its number within the phase. */
  number?: number
  /** The summary that shows it to be done. */
  summary?: string
}

/** What one folder of `phases/` holds. */
export interface PhaseFolder {
  path: string
  id: string
  slug: string
  plans: Plan[]
  /** Plans that were superseded, and summaries whose plan is gone. Some projects count them. */
  extraPlans: number
  straySummaries: string[]
  /** A verification that passed. */
  verification?: string
}

const FOLDER = new RegExp(`^(?:[A-Z][A-Z\\d]*-|phase[-_]?)?(${PHASE_ID})(?:[-_](.*))?$`)
const PLAN = /(?:^|-)PLAN(?:-\d.*)?\.md$/i
const SUMMARY = /(?:^|-)SUMMARY(?:-\d.*)?\.md$/i
const NO_PLAN = /-OUTLINE\.md$|\.pre-bounce\.md$/i

/** Undefined where the name gives no phase. An archived phase is over, so its files need not be opened. */
export async function readPhaseFolder(
  snapshot: Snapshot,
  path: string,
  isArchived: boolean,
): Promise<PhaseFolder | undefined> {
  const [, id, slug = ''] = FOLDER.exec(posix.basename(path)) ?? []
  if (id === undefined) return undefined
  const files = filesOfPhase(snapshot, path)
  const statusOf = async (file: string): Promise<string | undefined> =>
    isArchived
      ? undefined
      : frontMatterValue(readFrontMatter((await snapshot.readLocal(file)) ?? ''), 'status')?.toLowerCase()
  const named = (pattern: RegExp): string[] =>
    files.filter((file) => pattern.test(posix.basename(file)) && !NO_PLAN.test(file))

  const unclaimed = new Set(named(SUMMARY))
  const plans: Plan[] = []
  let superseded = 0
  for (const plan of named(PLAN).filter((file) => !unclaimed.has(file))) {
    const summary =
      [...unclaimed].find((file) => file === plan.replace(/PLAN(?=[^/]*$)/i, 'SUMMARY')) ??
      [...unclaimed].find((file) => keyOf(file, id) === keyOf(plan, id))
    unclaimed.delete(summary ?? '')
    const number = Number.parseInt(keyOf(plan, id)) || undefined
    if ((await statusOf(plan)) === 'superseded') superseded++
    else if (summary && (await statusOf(summary)) !== 'blocked') plans.push({ path: plan, number, summary })
    else plans.push({ path: plan, number })
  }
  const verifications = named(/(?:^|-)VERIFICATION\.md$/i)
  const verdicts = await Promise.all(verifications.map(statusOf))
  return {
    path,
    id: normalPhaseId(id),
    slug: slug.replaceAll('-', ' '),
    plans,
    extraPlans: superseded + unclaimed.size,
    straySummaries: [...unclaimed],
    verification: verifications[verdicts.indexOf('passed')],
  }
}

/** Whether a folder holds plans, although its name has no phase number. */
export function holdsPlans(snapshot: Snapshot, path: string): boolean {
  return filesOfPhase(snapshot, path).some((file) => PLAN.test(posix.basename(file)))
}

function filesOfPhase(snapshot: Snapshot, path: string): string[] {
  return [...snapshot.entries(path), ...snapshot.entries(`${path}/plans`)].sort(byNumbers)
}

/** `02-01-index-PLAN.md`, `02-PLAN-01-index.md` and `plans/SUMMARY-01.md` are all about plan 1. */
function keyOf(file: string, phaseId: string): string {
  const parts = posix.basename(file, '.md').split('-')
  const [first = '', second] = parts.filter((part) => /^\d[\d.]*[a-z]?$/i.test(part)).map(normalPhaseId)
  const isPhaseAlone = first === normalPhaseId(phaseId) && /^\d/.test(parts[0] ?? '')
  return second ?? (isPhaseAlone ? '' : first)
}
