import { isGsdFile } from '../../document/gsd/layout'
import { says } from '../../document/language/says'
import { tryParseDocument } from '../../document/markdown/document'
import { frontMatterValue, STAMP_KEY } from '../../document/markdown/front-matter'
import { slice } from '../../document/markdown/spans'
import { headerDate } from '../../document/state/date/ownership'
import { findDate } from '../../document/state/date/value'
import type { WorkTree } from '../project/work-tree'
import { isInDefaultPlace, isNamedState, isSetAside } from './state-names'

// What other agent frameworks call the same kind of file.
const OTHER_NAMES = /(?:^|\/)(?:(?:project|current|session)[_-]state|active[_-]?context|state\/current)\.md$/i
// Tools keep their notes here, and nobody keeps a manual.
const TOOL_FOLDER = /(?:^|\/)(?:\.(?!github\/)[^/]+|memory[_-]?bank)\//i
const USUAL_SPELLING = /(?:^|\/)(?:[A-Z_-]+|activeContext)\.md$/
const SIGNS_NEEDED = 2
const DEEPEST = 3

export function mayBeStateFile(path: string): boolean {
  return (isNamedState(path) || OTHER_NAMES.test(path)) && !isSetAside(path) && path.split('/').length <= DEEPEST
}

/** The tracked files that have a state file's name, and read like one. */
export async function likelyStateFiles(tree: WorkTree): Promise<string[]> {
  const candidates = [...tree.tracked.keys()].filter((path) => mayBeStateFile(path) && !isInDefaultPlace(path))
  const answers = await Promise.all(candidates.map(async (path) => tracksWork(path, await tree.tryReadText(path))))
  return candidates.filter((_, index) => answers[index])
}

/** A page on a program's state can be called `STATE.md` too, be dated and be linked to, and must never fail for its age. */
export async function tracksWork(path: string, text: string | undefined): Promise<boolean> {
  if (isInDefaultPlace(path)) return true
  const document = text === undefined ? undefined : await tryParseDocument(text)
  // With no text to go by, the usual spelling keeps the file, so that it is reported as unknown and not passed over.
  if (!document) return USUAL_SPELLING.test(path)
  const { frontMatter } = document
  if (isGsdFile(path, frontMatter) || frontMatterValue(frontMatter, STAMP_KEY) !== undefined) return true

  const headings = document.headings.map((heading) => heading.text)
  const telltales = headings.filter((heading) => says('application-state', heading))
  if (says('application-state', headings[0] ?? '') || telltales.length * 4 > headings.length) return false

  const signs = [
    !isNamedState(path),
    TOOL_FOLDER.test(path),
    headerDate(document, false) !== undefined,
    document.headings.filter(({ depth, text }) => depth <= 2 && findDate(text)).length > 1,
    document.items.some(({ lead }) => /^\[[ x]\] /i.test(slice(document.text, lead))),
    ...headings.map(isAboutWork),
  ]
  return signs.filter(Boolean).length >= SIGNS_NEEDED
}

/** A guide ends with "Next steps" too. */
function isAboutWork(heading: string): boolean {
  return says('project-status', heading) || (says('plan', heading) && !/next steps/i.test(heading))
}
