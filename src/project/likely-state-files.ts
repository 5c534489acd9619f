import { says } from '../language/says'
import { tryParseDocument } from '../markdown/document'
import { headerDate } from '../state/date/header'
import { isInDefaultPlace, isNamedState, isSetAside } from './state-names'
import type { WorkTree } from './work-tree'

// What other agent frameworks call the same kind of file.
const OTHER_NAMES = /(?:^|\/)(?:(?:project|current|session)[_-]state|active[_-]?context|state\/current)\.md$/i
// Nobody gives a page of a manual such a name.
const UNMISTAKABLE = /(?:^|\/)(?:[A-Z_-]+|activeContext)\.md$/
const DEEPEST = 3

export function mayBeStateFile(path: string): boolean {
  return (isNamedState(path) || OTHER_NAMES.test(path)) && !isSetAside(path) && path.split('/').length <= DEEPEST
}

/** The tracked files that have a state file's name, and read like one. */
export async function likelyStateFiles(tree: WorkTree): Promise<string[]> {
  const candidates = [...tree.tracked.keys()].filter((path) => mayBeStateFile(path) && !isInDefaultPlace(path))
  const answers = await Promise.all(
    candidates.map(async (path) => tracksWork(path, await tree.tryReadText(path), false)),
  )
  return candidates.filter((_, index) => answers[index])
}

/** A library's guide can be called `state.md` too, and must never fail for its age. So a name in lower case needs two more signs. */
export async function tracksWork(path: string, text: string | undefined, isPointedAt: boolean): Promise<boolean> {
  if (isInDefaultPlace(path) || (isPointedAt && UNMISTAKABLE.test(path))) return true
  const document = await tryParseDocument(text ?? '')
  const headings = document?.headings.map((heading) => heading.text) ?? []
  const telltales = headings.filter((heading) => says('application-state', heading))
  if (says('application-state', headings[0] ?? '') || telltales.length * 4 > headings.length) return false

  const signs = [
    isPointedAt || !isNamedState(path),
    document && headerDate(document, false),
    headings.some((heading) => says('plan', heading) && !/next steps/i.test(heading)),
    headings.some((heading) => /\b(?:project|current) (?:state|status)\b/i.test(heading)),
  ]
  return UNMISTAKABLE.test(path) || signs.filter(Boolean).length >= 2
}
