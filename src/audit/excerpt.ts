// A file's own numbered lines, as a prompt shows them: those to answer, with what gives them their meaning.
import type { Statement } from '../document/language/statements'
import { contains, linesOf, partAt, withEdits } from '../document/markdown/spans'
import { groupBy } from '../support/collections'
import { splitLines } from '../support/text'
import { truncate } from '../support/words'
import type { AuditedFile } from './subjects'

const LONGEST_LINE = 4000
/** Stands before a statement that shares its line with another. */
export const NTH_MARK = /\{#\d+\}/g

/** A `>` follows the number of a line on which a unit starts, a `+` that of a further line of a unit of code, and a `|` any other. */
export function excerptOf(file: AuditedFile, units: Statement[][]): string[] {
  const { document, statements } = file
  const marks = new Map<number, string>()
  const show = (from: number, to = from, mark = '|'): void => {
    for (let line = from; line <= to; line++) if (!marks.has(line) || mark !== '|') marks.set(line, mark)
  }
  const leadIns = leadInsOf(file)
  for (const statement of units.flat()) {
    const { line, endLine, start, headings } = statement
    const above = document.headings.filter((heading) => heading.start < start)
    const items = document.items.filter((item) => contains(item, start))
    const [block, leadIn] = [partAt(document.codeBlocks, start), leadIns.get(statement)]
    for (const title of headings) show(above.findLast(({ text }) => text.startsWith(title))?.line ?? line)
    for (const { lead, line: first } of items) {
      show(first, linesOf(document.text, { ...lead, line: first }).at(-1)?.line)
    }
    if (leadIn) show(leadIn.line, leadIn.endLine)
    show(partAt(document.tables, start)?.header.line ?? block?.line ?? line)
    show(line, endLine)
  }
  for (const [first, ...rest] of units) {
    for (const { line } of rest) show(line, line, '+')
    if (first) show(first.line, first.line, '>')
  }

  const [byStart, byEnd] = [groupBy(statements, ({ line }) => line), groupBy(statements, ({ endLine }) => endLine)]
  const numbered = units.flatMap(([first]) => {
    const onLine = (first && byStart.get(first.line)) ?? []
    const isShared = onLine.length > 1 || byEnd.get(first?.line ?? 0)?.some((other) => !onLine.includes(other))
    return first && isShared ? [{ start: first.start, end: first.start, text: `{#${onLine.indexOf(first) + 1}}` }] : []
  })
  const lines = splitLines(withEdits(document.text, numbered))
  return [...marks]
    .sort(([left], [right]) => left - right)
    .map(([line, mark]) => `${line}${mark}${truncate(withoutPadding(lines[line - 1] ?? ''), LONGEST_LINE)}`)
}

/** For each statement, the sentence before it in its section that is in no list, table or block. */
function leadInsOf({ document, statements }: AuditedFile): Map<Statement, Statement | undefined> {
  const topItems = document.items.filter(({ depth }) => depth === 1)
  const leadIns = new Map<Statement, Statement | undefined>()
  let last: Statement | undefined
  for (const statement of statements) {
    if (statement.kind === 'heading') last = undefined
    leadIns.set(statement, last)
    if ((statement.kind === 'sentence' || statement.kind === 'field') && !partAt(topItems, statement.start)) {
      last = statement
    }
  }
  return leadIns
}

/** The spaces that line up a table or its comments tell a reader nothing. */
function withoutPadding(line: string): string {
  return line.trimEnd().replace(/(?<=\S) {2,}/g, ' ')
}
