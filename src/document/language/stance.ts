import type { Document } from '../markdown/document'
import { partAt, type Span } from '../markdown/spans'
import { cellUnder } from '../markdown/tables'
import { isStruckAt, MENTION, withoutCode } from './clause'
import { firstSaidOf, says, saysOf } from './says'
import type { Statement } from './statements'
import type { Passage } from '../markdown/passages'

export type Stance = 'asserted' | 'past' | 'planned' | 'warned-against' | 'example'

const STATUS_COLUMN = /^\W*(?:status|state|progress)\W*$/i

/** What a statement says of a thing that it mentions. Structure decides first, and then the words of the mention's own clause. */
export function stanceOf(statement: Statement, mention: Span): Stance {
  if (statement.tense === 'past' || isStruckAt(statement, mention.start)) return 'past'
  if (partAt(statement.samples, mention.start)) return 'example'
  const worded = firstSaidOf(['past', 'warned-against', 'example'], statement, mention)
  return worded ?? (statement.tense === 'planned' ? 'planned' : 'asserted')
}

/** Whether the reader is told to rely on the thing. Work that is planned on it needs it too. */
export function isReliedOn(statement: Statement, mention: Span): boolean {
  return ['asserted', 'planned'].includes(stanceOf(statement, mention))
}

/** A stricter `isReliedOn`, for a name that says nothing of where it lies, such as `hooks.ts` or `useCart`. */
export function isNameReliedOn(statement: Statement, mention: Span): boolean {
  return isReliedOn(statement, mention) && !saysOf('in-passing', statement, mention)
}

/** Whether a table row's status cell says that its work is open. */
export function hasOpenStatus(document: Document, statement: Statement): boolean {
  return statement.kind === 'row' && says('open-status', cellUnder(document, statement, STATUS_COLUMN) ?? '')
}

/** Whether a statement says outright that its work is ahead: by its box, its label, its section or its status cell. */
export function isDeclaredOpen(document: Document, statement: Statement): boolean {
  const { tense, text } = statement
  if (tense === 'past' || isStruckAt(statement, statement.end - 1)) return false
  const isLabelled = text.startsWith('[ ]') || says('next', text)
  return isLabelled || hasOpenStatus(document, statement) || (tense === 'planned' && !says('done', text))
}

/** A looser `isDeclaredOpen`, which also accepts wording such as "not implemented". It is good enough only for a suspect. */
export function seemsOpen(document: Document, statement: Statement): boolean {
  const { kind, tense, text } = statement
  if (kind === 'code' || tense === 'past') return false
  if (says('unfinished', text)) return true
  const isListed = (kind === 'item' || kind === 'row') && saysOf('backlog', statement) && !says('done', text)
  return isListed || (kind !== 'heading' && isDeclaredOpen(document, statement))
}

/** Whether `fix` may rewrite the statement: nothing around it hints that it is a record, or holds only under some condition. */
export function isPlainlyPresent(statement: Statement, file: string): boolean {
  const isRecord = /(?:^|[/_.-])(?:adrs?|decisions?|rfcs?|change(?:s|log)|history|postmortems?)[/_.-]/i.test(file)
  const context = [statement.text, ...statement.introductions, ...statement.headings]
  const isHedged = context.some((part) => says('hedged', withoutCode(part).replace(/\S*\/\S*/g, '')))
  return statement.tense !== 'past' && !isRecord && !isHedged && !saysOf('feature-or-log', statement)
}

const OUTER_FOLDER = /`?(cd )?(?<![\w./])((?:\.\.|~|\$HOME|\/(?:home|Users|opt|srv|mnt))\/(?:[\w./-]*[\w/])?)`?/g
const FILE_NAME = /[^/.]\.\w+$/

/** The folder beyond the file's own in which a passage, its introduction or its heading tells the reader to work. */
export function outerFolderOf({ text, kind, introductions, headings }: Passage): string | undefined {
  // In a code block, `commandsIn` follows each `cd`.
  const parts = [...(kind === 'code' ? [] : [text]), ...introductions.toReversed(), ...headings.toReversed()]
  for (const part of parts) {
    for (const { 0: whole, 1: cd, 2: folder = '', index } of part.matchAll(OUTER_FOLDER)) {
      const words = part.slice(0, index) + MENTION + part.slice(index + whole.length)
      const isEntered = cd === undefined ? says('working-folder', words) : part !== text
      if (isEntered && !FILE_NAME.test(folder)) return folder
    }
  }
  return undefined
}
