import { tryParseDocument } from '../markdown/document'
import { isInDefaultPlace, isNamedState, isSetAside } from './state-names'
import type { WorkTree } from './work-tree'

// What other agent frameworks call the same kind of file.
const OTHER_NAMES = /(?:^|\/)(?:(?:project|current|session)[_-]state|active[_-]?context|state\/current)\.md$/i
const APPLICATION_STATE =
  /\b(?:state (?:management|machines?|shape|tree)|redux|zustand|vuex|pinia|mobx|reducers?|useState|tfstate|(?:global|local|app(?:lication)?|client|server) state)\b/i
const DEEPEST = 3

export function mayBeStateFile(path: string): boolean {
  return (isNamedState(path) || OTHER_NAMES.test(path)) && !isSetAside(path) && path.split('/').length <= DEEPEST
}

/** The tracked files that have a state file's name, and are not about an application's state. */
export async function likelyStateFiles(tree: WorkTree): Promise<string[]> {
  const candidates = [...tree.tracked.keys()].filter((path) => mayBeStateFile(path) && !isInDefaultPlace(path))
  const answers = await Promise.all(candidates.map((path) => isAboutApplicationState(tree, path)))
  return candidates.filter((_, index) => !answers[index])
}

async function isAboutApplicationState(tree: WorkTree, path: string): Promise<boolean> {
  const text = (await tree.tryReadText(path)) ?? ''
  const document = APPLICATION_STATE.test(text) ? await tryParseDocument(text) : undefined
  const headings = document?.headings.map((heading) => heading.text) ?? []
  const telltales = headings.filter((heading) => APPLICATION_STATE.test(heading))
  return APPLICATION_STATE.test(headings[0] ?? '') || telltales.length * 4 > headings.length
}
