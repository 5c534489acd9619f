import { posix } from 'node:path'
import type { Document } from '../document/document'
import { readPhases } from '../gsd/phases'
import { statedPhases } from '../gsd/position'
import { recordedProgress } from '../gsd/progress'
import type { Planning } from './claims'
import type { WorkTree } from './work-tree'

/** The plans beside a GSD file. Not read for one that states neither counters nor a phase. */
export async function readPlanning(tree: WorkTree, path: string, document: Document): Promise<Planning | undefined> {
  const { inBody, inFrontMatter } = statedPhases(document)
  if (!inBody && !inFrontMatter && Object.keys(recordedProgress(document.frontMatter)).length === 0) return undefined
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
