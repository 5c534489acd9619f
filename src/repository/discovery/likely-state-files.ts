import { isGsdFile } from '../../document/gsd/layout'
import { says } from '../../document/language/says'
import { tryParseDocument, type Document } from '../../document/markdown/document'
import { frontMatterValue, STAMP_KEY } from '../../document/markdown/front-matter'
import { slice } from '../../document/markdown/spans'
import { headerDate } from '../../document/state/date/ownership'
import { findDate } from '../../document/state/date/value'
import { realPathIn, type Snapshot } from '../snapshot/snapshot'
import { isTest } from '../snapshot/source'
import { isInDefaultPlace, isInstructionFile, isLoadedOnDemand, isNamedState, isSetAside } from './places'

// Tools keep their working notes in such folders. A manual does not go there.
const TOOL_FOLDER = /(?:^|\/)(?:\.(?!github\/)[^/]+|memory[_-]?bank)\//i
const USUAL_SPELLING = /(?:^|\/)(?:[A-Z_-]+|activeContext)\.md$/
const SIGNS_NEEDED = 2
const DEEPEST = 3

/** Whether a file with a state file's name is worth reading where it lies, though nothing points at it. */
export function isInLikelyPlace(path: string): boolean {
  return !isSetAside(path) && (path.split('/').length <= DEEPEST || (isGsdFile(path, undefined) && !isTest(path)))
}

/** A page on a program's state can be called `STATE.md` too, be dated and be linked to, and must never fail for its age. */
export async function readsLikeStateFile(snapshot: Snapshot, path: string): Promise<boolean> {
  if (isInDefaultPlace(path) || isGsdFile(path, undefined)) return true
  if (isLoadedOnDemand(path)) return false
  const text = await snapshot.read(await realPathIn(snapshot, path))
  const document = text === undefined ? undefined : await tryParseDocument(text, snapshot.cache)
  // With no text to go by, the usual spelling keeps the file, so that it is reported as unknown and not passed over.
  if (!document) return USUAL_SPELLING.test(path)
  const { frontMatter } = document
  if (isGsdFile(path, frontMatter) || frontMatterValue(frontMatter, STAMP_KEY) !== undefined) return true
  return countSigns(path, document) >= SIGNS_NEEDED
}

/**
 * Each heading about the work is a sign. So are a state file's name other than `STATE.md`, a tool's folder, a title with
 * "project" in another language, a date, several dated sections, a task list, and any number of stages such as "Pending".
 */
function countSigns(path: string, document: Document): number {
  const headings = document.headings.map(({ text }) => text)
  const [title = ''] = headings
  const aboutProgram = headings.filter((heading) => says('application-state', heading))
  if (says('application-state', title) || aboutProgram.length * 4 > headings.length) return 0

  // "In progress" may be a state of an order, and a guide ends with "Next steps" too.
  const aboutWork = headings.filter(
    (heading) =>
      says('project-status', heading) ||
      (says('plan', heading) && !says('stage', heading) && !/next steps/i.test(heading)),
  )
  // Under a title such as "Order state", a date or a task list is no sign: a manual has those too.
  if (says('state-of-something', title) && !says('project-status', title)) return aboutWork.length

  const introduction = document.text.slice(0, document.headings[1]?.start).slice(0, 500)
  const isInOtherLanguage = says('project-in-other-language', title)
  const otherSigns = [
    !isNamedState(path),
    TOOL_FOLDER.test(path) && !(isNamedState(path) && isInstructionFile(path)),
    isInOtherLanguage,
    (isInOtherLanguage ? findDate(introduction) : headerDate(document, false)) !== undefined,
    document.headings.filter(({ depth, text }) => depth <= 2 && findDate(text)).length > 1,
    document.items.some(({ lead }) => /^\[[ x]\] /i.test(slice(document.text, lead))),
    headings.some((heading) => says('stage', heading)),
  ]
  return aboutWork.length + otherSigns.filter(Boolean).length
}
