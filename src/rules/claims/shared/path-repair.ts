import { posix } from 'node:path'
import escapeRegExp from 'escape-string-regexp'
import { says, saysOf } from '../../../document/language/says'
import { isPlainlyPresent } from '../../../document/language/stance'
import { pathAsUrl, resolveFrom } from '../../../document/markdown/links'
import { LINE_SUFFIX } from '../../../document/markdown/named-paths'
import type { Link } from '../../../document/markdown/outline'
import { partAt, slice, within, type TextEdit } from '../../../document/markdown/spans'
import { isOutside, typedFrom } from '../../../support/paths'
import type { CheckedFile } from '../claim'
import { pathsIn, type PathClaim } from './path-claims'
import type { Fate } from './path-fate'
import type { PathReference } from './path-readings'

/** The successor as the old path was written: from the same folder, and with the same `./` or `/` around it. */
function writtenAlike(written: string, former: string, successor: string, file: string): string {
  const plain = posix.normalize(written).replace(/^\/|\/$/g, '')
  const isFromFile = resolveFrom(file, written).toLowerCase() === former.toLowerCase()
  const folder = written.startsWith('/') ? '' : isFromFile ? posix.dirname(file) : former.slice(0, -plain.length)
  const relative = typedFrom(folder, successor)
  // Only a path that is relative to the file may start with `../`.
  const path = isOutside(relative) && !isFromFile ? successor : relative
  const start = written.startsWith('/') ? '/' : written.startsWith('./') && !isOutside(path) ? './' : ''
  return `${start}${path}${written.endsWith('/') ? '/' : ''}`
}

/** An edit for each place in the statement that has the path. None where the new one would break a command or a drawing. */
export function pathRepair(path: PathClaim, fate: Fate, file: CheckedFile): TextEdit[] | undefined {
  const certain = fate.isCertain ? fate.successor : undefined
  if (certain === undefined || /[^\p{L}\p{N}_@./+-]/u.test(certain)) return undefined
  const { written, form, statement, command } = path
  if (written.startsWith('$')) return undefined
  const former = fate.former ?? certain
  if (form === 'tree' && posix.dirname(former) !== posix.dirname(certain)) return undefined
  const isOperand =
    form !== 'tree' && command !== undefined && (command.args.length > 0 || command.folder !== undefined)
  const isBare = !written.includes('/') && !isOperand
  const text = isBare ? posix.basename(certain) : writtenAlike(written, former, certain, file.realPath)
  // A command finds its operand from one folder only, and that must be the same one as before.
  const base = former.slice(0, -posix.normalize(written).replace(/\/$/, '').length)
  const entered = command?.program === 'cd' ? undefined : command?.folder
  const isReadAlike = posix.join(base, text).replace(/\/$/, '') === certain
  if (isOperand && !(isReadAlike && (entered === undefined || `/${base}`.endsWith(`/${posix.join(entered, '/')}`)))) {
    return undefined
  }
  if (!isPlainlyPresent(statement, file.path) || isInTableOfChanges(path, file) || mayNameSomethingElse(path)) {
    return undefined
  }
  return within(pathsIn(file), statement)
    .filter((other) => other.written === written && file.document.text.startsWith(written, other.start))
    .map(({ start }) => ({ start, end: start + written.length, text }))
}

/** A module, an image or a repository can be spelled like a folder. A slash, an extension or a word shows that it is one. */
function mayNameSomethingElse(path: PathClaim): boolean {
  const { written, form, command, statement } = path
  if (form === 'tree' || /^\.|\/$|\.\w+$|^[^/]*$/.test(written) || command?.program === 'cd') return false
  return !saysOf('folder', statement, path)
}

/** A table's columns may be "Old" and "New". */
function isInTableOfChanges({ start }: PathClaim, { document }: CheckedFile): boolean {
  const header = partAt(document.tables, start)?.header
  return header !== undefined && says('hedged', slice(document.text, header))
}

/** Edits for the link's target, its label where that is the same path, or else the definition that it refers to. */
export function linkRepair(
  link: Link & PathReference,
  { successor: certain, isCertain, former }: Fate,
  file: CheckedFile,
): TextEdit[] | undefined {
  if (certain === undefined || !isCertain) return undefined
  const { text: source } = file.document
  const url = link.inHtml ? slice(source, link.inHtml) : link.url
  const old = url.replace(LINE_SUFFIX, '').replace(/(?:\?|#(?<!&#(?=\w+;))).*/, '')
  const path = writtenAlike(link.written, former ?? certain, certain, file.realPath)
  const text = pathAsUrl(path)
  const editAt = (start: number): TextEdit => ({ start, end: start + old.length, text })
  // An import is no URL, and has no way to escape.
  if (source[link.start] === '@' && text !== path) return undefined
  const target = String.raw`${escapeRegExp(old)}(?![\w./-]*\w)`
  const startsIn = (part: string, before: string): number[] =>
    [...part.matchAll(new RegExp(`(?<=${before})${target}`, 'gm'))].map(({ index }) => index)
  const inLink = (before: string): number[] => startsIn(slice(source, link), before).map((index) => link.start + index)
  const inDefinitions = (): number[] =>
    startsIn(source, String.raw`^ {0,3}\[[^\]\n]{1,200}\]: {0,9}<?`).filter(
      (start) => !partAt(file.document.codeBlocks, start),
    )
  const isReference = source[link.end - 1] === ']'
  const targets = link.inHtml ? [link.inHtml.start] : isReference ? inDefinitions() : inLink('[(<@]')
  const labels = !isReference && isPlainlyPresent(link.statement, file.path) ? inLink('[[`]|>\\s{0,80}') : []
  // A target that is written with escapes is not found, and a new label alone would hide that the link is dead.
  return targets.length > 0 ? [...labels, ...targets].map(editAt) : undefined
}
