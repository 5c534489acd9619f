import { conflictSides, withBothSides } from '../document/markdown/conflicts'
import { partAt, slice, type Span } from '../document/markdown/spans'
import { tableHead } from '../document/markdown/tables'
import { SHIPPED_COLUMNS } from '../document/state/shipped'
import { collapse, decodeText, splitLines, withLineFeeds } from '../support/text'
import { Refusal } from '../support/failure'
import { code } from '../support/words'
import { draftOf, type Draft } from './draft'
import { entriesIn } from './handlers/shipped'
import { newlineAt } from './line-edits'
import { Relocation } from './relocation'

export const ARCHIVE_PATH = 'docs/history/STATE-archive.md'

const NOTICE =
  '# State archive\n\n> **This is not current.** What follows was moved out of a state file, and is kept only as history.\n'

// Each block of the archive opens with one of these, and the path of its state file.
const ENTRIES_FROM = '## From '
const SECTION_FROM = '## Section from '
const BLOCK_START = /^(?=## (?:From|Section from) `)/m

/** The entries and sections that one write moves to the archive. */
export interface ToArchive {
  retired: RetiredEntry[]
  sections: (DraftSpan & { name: string })[]
}

interface DraftSpan extends Span {
  from: Draft
}

/** The archive's Last Shipped entries from this state file, without those of other files or archived sections. */
export function archivedEntries(archive: string, statePath: string): string {
  return blocksUnder(archive, ENTRIES_FROM + code(statePath))
}

function blocksUnder(archive: string, heading: string): string {
  return withLineFeeds(archive)
    .split(BLOCK_START)
    .filter((block) => block.startsWith(heading))
    .join('')
}

/** An entry that leaves Last Shipped, with the header lines of the table that it was in. */
export interface RetiredEntry extends DraftSpan {
  source: string
  head: string[]
}

export function retiredEntries(earlier: Draft[], now: Draft): RetiredEntry[] {
  const kept = new Set(entriesIn(now).map(({ source }) => source))
  return earlier.flatMap((draft) =>
    entriesIn(draft).flatMap(({ source, start, end }) => {
      if (kept.has(source)) return []
      kept.add(source)
      const table = partAt(draft.document.tables, start)
      const columns = table?.header.cells.map((cell) => slice(draft.source, cell)) ?? SHIPPED_COLUMNS
      return [{ from: draft, start, end, source, head: table ? tableHead(columns) : [] }]
    }),
  )
}

/** The archive as it is, with any merge conflict resolved. */
export function openArchive(path: string, existing: Buffer | undefined): Promise<Draft> {
  const text = existing ? decodeText(existing) : NOTICE
  if (text === undefined) {
    throw new Refusal('unreadable-file', `${code(ARCHIVE_PATH)} is not text.`, 'Move it away, then try again.')
  }
  return draftOf(path, resolved(text))
}

/** The archive with the entries added. One that it has already, from a write that was cut short, is not added again. */
export function withArchived(archive: Draft, statePath: string, { retired, sections }: ToArchive): Promise<Draft> {
  const relocation = new Relocation(archive)
  let text = archive.source
  const newline = newlineAt(text, 0)
  const heading = ENTRIES_FROM + code(statePath)
  const append = (lines: string[]): void => {
    text += (/[\r\n]$/.test(text) ? '' : newline) + lines.map((line) => line + newline).join('')
  }

  // Oldest first, so that the archive only ever grows at its end.
  for (const { from, head, ...span } of retired.toReversed()) {
    const source = relocation.move(from, span).trimEnd()
    const lines = splitLines(text.trimEnd())
    const asLines = (part: string): string => `\n${splitLines(part).map(collapse).join('\n')}\n`
    if (asLines(archivedEntries(text, statePath)).includes(asLines(source))) continue
    const isSameFile = lines.findLast((line) => BLOCK_START.test(line)) === heading
    const lastBlock = lines.slice(lines.lastIndexOf('') + 1)
    const continuesBlock =
      isSameFile &&
      (head.length > 0 ? lastBlock[0] === head[0] : /^[-*+] /.test(source) && /^[-*+] /.test(lastBlock[0] ?? ''))
    append([...(isSameFile ? [] : ['', heading]), ...(continuesBlock ? [] : ['', ...head]), ...splitLines(source)])
  }
  const appendDefinitions = (): void => {
    const definitions = relocation.takeDefinitions()
    if (definitions.length > 0) append(['', ...definitions])
  }
  appendDefinitions()
  for (const { from, name, ...span } of sections) {
    const opening = `${SECTION_FROM}${code(statePath)}: ${code(name)}`
    const lines = splitLines(relocation.move(from, span))
    if (!blocksUnder(text, opening).includes(`\n${lines.join('\n')}\n`)) append(['', opening, '', ...lines])
    appendDefinitions()
  }
  return draftOf(archive.path, text)
}

/** Resolves the archive's merge conflicts. Entries on both sides are kept once; a section keeps all its lines. */
function resolved(archive: string): string {
  const hasSections = archive.includes(`\n${SECTION_FROM}`)
  return archive.replace(/^<{7}[^]*?^>{7}.*(?:\r?\n|$)/gm, (conflict) => {
    const sides = conflictSides(conflict)
    if (!sides) return conflict
    const isOnlyRows = splitLines(sides.theirs.trimEnd()).every((line) => line.startsWith('|'))
    return hasSections && !isOnlyRows ? sides.ours + sides.theirs : withBothSides(conflict)
  })
}
