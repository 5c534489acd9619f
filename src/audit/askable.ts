// Which statements need a reader, and which of them are asked about together.
import { saysSomething, type Statement } from '../document/language/statements'
import type { Document } from '../document/markdown/document'
import { partAt, slice } from '../document/markdown/spans'
import { groupBy } from '../support/collections'

const SHELL = /^(?:(?:ba|z|fi)?sh|shell|console|powershell|pwsh)$/
const DIAGRAM_LANGUAGE = /^(?:mermaid|plantuml|puml|dot|graphviz|d2)$/
// A drawn tree of files has none of these corners.
const DRAWN_BOX = /[┌╔╭][─═]|\+-{3,}\+/
// The rules prove or disprove each of these in full.
const ONLY_A_PATH = /^(?:(`?)(?=.*[./]\w|.*\/)[\w./@-]*[\w/]\1|\[\S+\]\((?!\w+:)\S+\))$/
const GSD_COUNTER =
  /^(?:gsd_state_version|state_head|last_updated|(?:total|completed)_(?:phases|plans)|percent):|^progress:$/
const OWN_DATE = /^\W*last.(?:updated|activity)\W+[\d-]{10}\W*$/i

/** One question each: a statement, a shell command with its comment, or another block of code. */
export function askableUnits({ document, statements }: { document: Document; statements: Statement[] }): Statement[][] {
  const drawn = new Set(document.codeBlocks.filter((block) => DRAWN_BOX.test(slice(document.text, block))))
  let unit = 0
  const unitOf = (statement: Statement, previous: Statement | undefined): number | undefined => {
    const block = partAt(document.codeBlocks, statement.start)
    if (!block) return needsNoReader(statement, document) ? undefined : ++unit
    if (drawn.has(block) || DIAGRAM_LANGUAGE.test(statement.language ?? '')) return undefined
    const isSameBlock = previous !== undefined && previous.start >= block.start
    const startsCommand = SHELL.test(statement.language ?? '') && !/^#|[\\|&]$/.test(previous?.text ?? '')
    return isSameBlock && !startsCommand ? unit : ++unit
  }
  const said = statements.filter(saysSomething)
  const units = new Map(said.map((statement, index) => [statement, unitOf(statement, said[index - 1])]))
  return [...groupBy(said, (statement) => units.get(statement))].flatMap(([key, own]) => (key ? [own] : []))
}

function needsNoReader({ text, line, start }: Statement, { tables }: Document): boolean {
  const isTableHeader = partAt(tables, start)?.header.line === line
  return isTableHeader || (text.length < 300 && [ONLY_A_PATH, GSD_COUNTER, OWN_DATE].some((form) => form.test(text)))
}

/** What is left to ask of each unit. */
export function openUnits(
  units: Statement[][],
  isOpen: (statement: Statement) => boolean,
): [Statement, ...Statement[]][] {
  return units.flatMap((unit) => {
    const [first, ...rest] = unit.filter(isOpen)
    return first ? [[first, ...rest]] : []
  })
}
