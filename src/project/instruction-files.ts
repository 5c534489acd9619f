import { tryParseDocument } from '../markdown/document'
import { importsOf } from '../markdown/imports'
import { resolveFrom } from '../markdown/links'
import { isMarkdown, isOutside } from '../support/paths'
import { isSetAside } from './state-names'
import type { WorkTree } from './work-tree'

const INSTRUCTION_FILE =
  /(?:^|\/)(?:(?:CLAUDE(?:\.local)?|AGENTS(?:\.override)?|GEMINI)\.md|\.claude\/rules\/.+\.md|\.github\/(?:copilot-instructions|instructions\/.+\.instructions)\.md|\.cursor\/rules\/.+\.mdc)$/
const AGENT_FOLDER = /(?:^|\/)\.(?:claude|github|cursor)\/.*|\/?[^/]*$/

export function isInstructionFile(path: string): boolean {
  return INSTRUCTION_FILE.test(path)
}

/** The folder that a file speaks of: its own, or the one that holds the agent's folder. */
export function homeFolder(path: string): string {
  return path.replace(AGENT_FOLDER, '') || '.'
}

/** A symlink to a personal file, which is not in this repository and may be on no other machine. */
export function leadsOutside(tree: WorkTree, path: string): boolean {
  const realPath = tree.realPathOf(path)
  return tree.tracked.get(path)?.kind === 'symlink' && (isOutside(realPath) || (realPath === path && tree.isLink(path)))
}

/** The tracked files that agents load as instructions, and the documents that those import, but for the state files. */
export async function findInstructionFiles(tree: WorkTree, stateFiles: string[], also: string[]): Promise<string[]> {
  const isOwn = (path: string): boolean => !isSetAside(`${homeFolder(path)}/`) && tree.hasContent(path)
  const named = [...tree.tracked.keys()].filter(
    (path) => (isInstructionFile(path) && isOwn(path)) || also.includes(path),
  )
  const isLink = (path: string): number => Number(tree.tracked.get(path)?.kind === 'symlink')
  const queue = new Set(named.toSorted((left, right) => isLink(left) - isLink(right) || left.length - right.length))
  const seen = new Set(stateFiles.map((path) => tree.realPathOf(path)))
  const found: string[] = []
  for (const path of queue) {
    const [realPath, text] = [tree.realPathOf(path), await tree.tryReadText(path)]
    const identities = text === undefined ? [realPath] : [realPath, `${homeFolder(path)}\0${text}`]
    if (identities.some((identity) => seen.has(identity))) continue
    for (const identity of identities) seen.add(identity)
    found.push(path)
    for (const imported of await importedBy(realPath, text ?? '')) {
      if (isMarkdown(imported) && tree.tracked.has(imported) && tree.hasContent(imported)) queue.add(imported)
    }
  }
  return found.sort()
}

async function importedBy(path: string, text: string): Promise<string[]> {
  const document = /@\S+\.m/i.test(text) ? await tryParseDocument(text) : undefined
  return document ? importsOf(document).map(({ url }) => resolveFrom(path, url)) : []
}
