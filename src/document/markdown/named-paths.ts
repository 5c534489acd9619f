// The words of a document that may be paths. Only the repository can tell which of them are.
import { posix } from 'node:path'
import { outerLinksIn } from './cross-references'
import type { Document } from './document'
import { linesOf, partAt, slice, type Placed } from './spans'
import type { Passage } from './passages'

export interface NamedPath extends Placed {
  /** Without a `:line` suffix. */
  written: string
  /** The line of the file that it points at. */
  atLine?: number
  /** `alone` is a whole code span, `tree` an entry of a drawn directory tree, and `word` any other. */
  form: 'alone' | 'tree' | 'word'
  /** Where the drawing puts it, from its top. */
  inTree?: string
}

export const LINE_SUFFIX = /(?::(\d+)(?:[-:,–]\d+)*|#L(\d+)(?:-L?\d+)?|::[\w:]+|#[\w-]+)$/
const WORD =
  /(?:[^\s`'"“”‘’()[\]{}|,;=，、。（）：]|\{[\w.,-]+\}|(?<=\/)[[(]{1,2}[\w.-]+[\])]{1,2}|[[(]{1,2}[\w.-]+[\])]{1,2}(?=\/))+/g
const LOOKS_LIKE_PATH =
  /^[^:@]*(?:\/|[\w*}]\.[a-z{][\w,{}]{0,11}$)|^\.[a-z][\w.-]+$|^(?:Make|Docker|[Jj]ust|Proc|Gem|Rake)file$/
const TREE_ENTRY = /^((?:[│├└─┬╰┣┗┃━\s]|[|`+\\]-*(?=\s)|[|`+]-+)*)([^\s│#]+)(?=$|[\s#])/
const PRODUCT_NAME = /^[A-Z]\w*\.js$/
const FROM_THE_ROOT = /^(?:\$\{?(?:CLAUDE_PROJECT_DIR|PROJECT_ROOT|REPO_ROOT)\}?|@)\//
const LONGEST_PATH = 300

export function pathsNamedIn<Statement extends Passage>(
  document: Document,
  statements: readonly Statement[],
): Map<Statement, NamedPath[]> {
  const entries = new Map(
    document.codeBlocks.flatMap((block) => treeEntries(document.text, block)).map((entry) => [entry.line, entry]),
  )
  return new Map(
    statements.map((statement) => {
      const entry = statement.kind === 'code' ? entries.get(statement.line) : undefined
      return [statement, entry ? [entry] : wordsThatMayBePaths(document, statement)]
    }),
  )
}

function wordsThatMayBePaths(document: Document, statement: Passage): NamedPath[] {
  const { text, codeSpans } = document
  const links = outerLinksIn(document)
  return linesOf(text, statement).flatMap((line) =>
    [...slice(text, line).matchAll(WORD)].flatMap(({ 0: raw, index }): NamedPath[] => {
      const at = line.start + index
      const span = partAt(codeSpans, at)
      if (raw.length > LONGEST_PATH || partAt(links, at) || text[at + raw.length] === '(') return []
      const isCode = span !== undefined || statement.kind === 'code'
      const word = (
        isCode ? raw : raw.replace(/^[*~]+(?![*/.])|^_+(?=.*_[.:!?]*$)|(?<![*/])[*_~]+[.:!?]*$|(?<=\/)\*\*:?$/g, '')
      )
        .replace(/\/\.{3}$/, '/')
        .replace(/(?<=[^.])[.:!?]+$/, '')
      const [, first, anchored] = LINE_SUFFIX.exec(word) ?? []
      const written = word
        .replace(LINE_SUFFIX, '')
        .replace(FROM_THE_ROOT, '')
        .replaceAll('\\_', '_')
        .replace(/(?<=\w)\\(?=[\w.]{2})/g, '/')
      if (!LOOKS_LIKE_PATH.test(written) || !/[a-z]/i.test(written) || /^-|[:\\]/.test(written)) return []
      if (!isCode && PRODUCT_NAME.test(written)) return []
      const start = at + Math.max(0, raw.indexOf(word))
      const atLine = Number(first ?? anchored) || undefined
      const form = span?.text === raw ? 'alone' : 'word'
      return [{ written, atLine, form, start, end: start + word.length, line: line.line }]
    }),
  )
}

/** The entries of a drawn directory tree. An entry's parent is the nearest one above it that is indented less. */
export function treeEntries(text: string, block: Placed): NamedPath[] {
  const source = slice(text, block)
  if (!/[├└┣┗╰]|[|`+]-- |^[ \t]*[\w./-]+\/(?: .*)?(?:\r\n|\r(?!\n)|\n)\s+\S/m.test(source)) return []
  let open: { column: number; path: string; mayBeFile: boolean }[] = []
  return linesOf(text, block).flatMap((line): NamedPath[] => {
    const [, drawing = '', name = ''] = TREE_ENTRY.exec(slice(text, line)) ?? []
    const isDrawn = /[─━]|--/.test(drawing)
    const isReadable = /^[\w.@[(*][^\s`"':=<>]*$/.test(name)
    // A drawn placeholder such as `<package>/` is no path, but is kept as the parent of the entries under it.
    if (name === '' || name.length > LONGEST_PATH || !(isReadable || isDrawn || /\/.+\/$/.test(name))) return []
    // A line that ends in a vertical bar is part of a box diagram, and not of a tree.
    if (!isDrawn && /[│┃|]\s*$/.test(slice(text, line))) return []
    // Without a drawn branch, a plain word may be the wrapped description of the entry above.
    if (!isDrawn && !/\/$|\.\w+$|^\.$/.test(name)) return []
    open = open.filter(({ column }) => column < drawing.length)
    // A name such as `Shop.Core` looks like a file, so it is a parent only of entries with a drawn branch.
    const parent = open.findLast(({ mayBeFile }) => isDrawn || !mayBeFile)
    const inTree = posix.join(parent?.path ?? '', name)
    if (!parent && !name.includes('/') && name !== '.' && drawing.trim() === '') return []
    open.push({ column: drawing.length, path: inTree, mayBeFile: /\w\.\w+$/.test(name) })
    const start = line.start + drawing.length
    return isReadable && /\w/.test(name)
      ? [{ written: name, inTree, form: 'tree', start, end: start + name.length, line: line.line }]
      : []
  })
}
