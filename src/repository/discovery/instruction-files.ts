import { isAtOrUnder, isOutside } from '../../support/paths'
import type { WorkTree } from '../project/work-tree'

// What agents load at the start of every session, under each of their names for it.
const ALWAYS_LOADED =
  /(?:^|\/)(?:(?:CLAUDE(?:\.local)?|AGENTS(?:\.override)?|GEMINI)\.md|\.claude\/rules\/.+\.md|\.github\/(?:copilot-instructions|instructions\/.+\.instructions)\.md|\.cursor\/rules\/.+\.mdc)$/
const OTHER_NAMES =
  /(?:^|\/)(?:(?:AGENT|CRUSH|QWEN|WARP)\.md|\.(?:cursor|cline|windsurf|roo)rules|(?:\.clinerules|\.(?:windsurf|roo)\/rules|\.kiro\/steering|\.junie)\/[^/]+\.md)$|^(?:HANDOFF|memory-bank\/[^/]+)\.md$/
// Skills, subagents, commands and prompts.
const LOADED_ON_DEMAND =
  /(?:^|\/)\.(?:claude|agents|codex|cursor|gemini|github|opencode)\/(?:skills\/.+\/SKILL|(?:agents?|commands?|prompts)\/.+)\.md$/
const AGENT_FOLDER =
  /(?:^|\/)\.(?:claude|github|cursor|agents|codex|gemini|opencode|clinerules|windsurf|roo|kiro|junie)\/.*|\/?[^/]*$/

export function isAlwaysLoaded(path: string): boolean {
  return ALWAYS_LOADED.test(path)
}

export function isLoadedOnDemand(path: string): boolean {
  return LOADED_ON_DEMAND.test(path)
}

export function isInstructionFile(path: string): boolean {
  return isAlwaysLoaded(path) || OTHER_NAMES.test(path) || isLoadedOnDemand(path)
}

/** The folder that a file speaks of: its own, or the one that holds the agent's folder. */
export function homeFolder(path: string): string {
  return path.replace(AGENT_FOLDER, '') || '.'
}

/** A nested instruction file speaks of its own folder. */
export function isInScopeOf(file: string, path: string): boolean {
  return !isInstructionFile(file) || homeFolder(file) === '.' || isAtOrUnder(path, homeFolder(file))
}

/** A symlink to a personal file, which is not in this repository and may be on no other machine. */
export function leadsOutside(tree: WorkTree, path: string): boolean {
  const realPath = tree.realPathOf(path)
  return tree.tracked.get(path)?.kind === 'symlink' && (isOutside(realPath) || (realPath === path && tree.isLink(path)))
}
