import { posix } from 'node:path'
import { frontMatterValue, readFrontMatter } from '../../document/markdown/front-matter'
import { homeFolder, isLoadedOnDemand } from './instruction-files'
import type { WorkTree } from '../project/work-tree'

// The prefixes under which well-known frameworks install their commands.
const FRAMEWORK = /\/(?:gsd|speckit|bmad|openspec|opsx|sc|tm)[-./]/

/** Whether a skill, command or subagent came from elsewhere. It then talks about any project but this one. */
export async function isInstalled(tree: WorkTree, path: string, text: string): Promise<boolean> {
  if (!isLoadedOnDemand(path)) return false
  const folder = posix.dirname(path)
  const hasLicence =
    frontMatterValue(readFrontMatter(text), 'license') !== undefined ||
    tree.entries(folder).some((entry) => /^licen[cs]e/i.test(posix.basename(entry)))
  const hasVersion = /^(?:<!-- *)?version: *["']?v?\d+\.\d/m.test(text.slice(0, 1000))
  if (hasLicence || hasVersion || FRAMEWORK.test(path)) return true

  const lock = await tree.tryReadText(posix.join(homeFolder(path), 'skills-lock.json'))
  return lock?.includes(`${JSON.stringify(posix.basename(folder))}:`) ?? false
}
