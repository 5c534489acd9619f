import { posix } from 'node:path'
import type { Document } from '../markdown/document'
import type { WorkTree } from '../project/work-tree'
import { remember } from '../support/collections'
import { readPhases, type Phase } from './phases'

export interface Planning {
  folder: string
  phases: Phase[]
  hasEarlierMilestones: boolean
  tracksSummaries: boolean
}

const plannings = new WeakMap<Document, Promise<Planning | undefined>>()

/** The plans beside a GSD file, read once for all its claims. */
export function planningOf(
  tree: WorkTree,
  { path, document }: { path: string; document: Document },
): Promise<Planning | undefined> {
  return remember(plannings, document, () => readPlanning(tree, path, document))
}

async function readPlanning(tree: WorkTree, path: string, document: Document): Promise<Planning | undefined> {
  const home = posix.dirname(path)
  const folder = posix.join(home, 'phases')
  if (!tree.isFolder(folder)) return undefined

  const phases = await readPhases(tree, path, document)
  const current = phases.flatMap((phase) => phase.folders)
  const roadmap = (await tree.tryReadText(posix.join(home, 'ROADMAP.md'))) ?? ''
  const hasOtherPhases = tree
    .entries(folder)
    .some((entry) => tree.isFolder(entry) && !current.includes(entry) && !/\/(?:0+|999)[.-]/.test(entry))
  return {
    folder,
    phases,
    hasEarlierMilestones:
      hasOtherPhases || tree.isFolder(posix.join(home, 'milestones')) || roadmap.includes('<details'),
    tracksSummaries: [...tree.tracked.keys()].some(
      (tracked) => tracked.startsWith(`${folder}/`) && tracked.endsWith('SUMMARY.md'),
    ),
  }
}
