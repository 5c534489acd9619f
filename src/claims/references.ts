import type { Document } from '../document/document'
import { linkedPath, resolveFrom } from '../document/links'
import { isOutside } from '../support/paths'
import { statementReader, type Statement } from './statement'

/** A claim that some path exists. */
export interface Reference {
  /** A link, or a path in a code span. */
  kind: 'link' | 'path'
  line: number
  written: string
  /** The paths that it may mean: from the file, and from the root. */
  readings: string[]
  /** Whether it is put forward as a path of this repository that exists now. Costly, so asked only of a missing one. */
  isClaim: () => boolean
}

const PLACEHOLDER =
  /[<>{}*$%|…]|\.\.\.|(?:^|\/)path\/to\/|^(?:url|link|path|todo|tbd|here)$|\b(?:your|xxx?|nnn?|yyyy)\b/i
const ELSEWHERE =
  /^~|^\/(?:home|Users|tmp|mnt|var|opt|root|etc|usr|workspaces?)\/|^[a-z]:[\\/]|^(?:www\.|[\w.-]+\.(?:com|org|net|io|dev|app|ai)(?:\/|$))|@.*\.\w+$/i
const LINE_SUFFIX = /(?::\d+(?:[-:,]\d+)*|#L\d+(?:-L?\d+)?)$/

const HISTORY_HEADING =
  /\b(?:shipped|history|change ?log|changes|changed|modified|completed?|done|log|journal|archived?|previous|past|recent(?:ly)?|session|decisions?|resolved|removed|deleted|retired|evolution|quick tasks|results|milestones?)\b|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}/i
const ABOUT_ABSENCE =
  /\b(?:no|not|never|without|\w+n['’]t|ported|copied|derived|extracted|at (?:tag|commit)|remov\w*|delet\w*|drop\w*|mov(?:e|ed|es|ing)|renam\w*|replac\w*|retir\w*|deprecat\w*|supersed\w*|migrat\w*|archiv\w*|former\w*|previous\w*|old|legacy|obsolete|stale|unused|dead|gone|was|were|used to|instead of|split|merged|elimin\w*|borr\w*|supprim\w*)\b|→|->|=>|удал|перен[её]с|删除|削除|移除|삭제/i
const ABOUT_THE_PAST =
  /\d{4}-\d\d-\d\d|^\W*[:—–]\W*[\w-]+ed the\b|^\W*(?:added|created|wrote|updated|fixed|built|implemented|changed|modified|shipped|landed|completed|\[?phase \d[^:]*:)/i

export function linkReferences(document: Document, file: string): Reference[] {
  return document.links.flatMap(({ url, line }) => {
    const path = linkedPath(url.replace(LINE_SUFFIX, ''))
    // GitHub resolves `../../issues/1` to a page of its own, so a link that leaves the repository may be fine.
    if (path === undefined || isOutside(resolveFrom(file, path))) return []
    return referenceTo({ kind: 'link', line, written: path.replaceAll('\\', '/') }, file, () => true)
  })
}

export function pathReferences(document: Document, file: string): Reference[] {
  const statementAt = statementReader(document)
  return document.codeSpans.flatMap(({ text, line, start }) => {
    const path = text.replace(LINE_SUFFIX, '')
    if (!path.includes('/') || /^\/|[\s:=,;'"\\]/.test(path)) return []
    return referenceTo({ kind: 'path', line, written: path }, file, () => isAboutThePresent(statementAt(start)))
  })
}

function referenceTo(
  found: Pick<Reference, 'kind' | 'line' | 'written'>,
  file: string,
  isPresentTense: () => boolean,
): Reference[] {
  const { written } = found
  // eslint-disable-next-line no-control-regex
  if (/[\u0000-\u001f]/.test(written)) return []
  const readings = [...new Set([resolveFrom(file, written), resolveFrom('.', written)])].filter(
    (path) => !isOutside(path),
  )
  const isClaim = (): boolean => !PLACEHOLDER.test(written) && !ELSEWHERE.test(written) && isPresentTense()
  return readings.length > 0 ? [{ ...found, readings, isClaim }] : []
}

function isAboutThePresent({ text, headings, introductions, isClosed }: Statement): boolean {
  // A file's own name, such as `old/api.ts`, says nothing of the tense.
  const words = text.replace(/`[^`\s]*`/g, '')
  const context = [...headings, ...introductions].map((part) => part.replace(/`[^`]*`/g, ''))
  return (
    !isClosed &&
    !ABOUT_ABSENCE.test(words) &&
    !ABOUT_THE_PAST.test(words) &&
    !context.some((part) => HISTORY_HEADING.test(part))
  )
}
