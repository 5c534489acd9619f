import { withBothSides } from '../markdown/conflicts'
import { partAt, slice } from '../markdown/spans'
import { tableHead } from '../markdown/tables'
import { SHIPPED_COLUMNS } from '../state/shipped'
import { decodeText } from '../support/encoding'
import { Refusal } from '../support/failure'
import { collapse, splitLines } from '../support/text'
import { code } from '../support/words'
import type { Draft } from './draft'
import { encodeLike } from './encode'
import type { FileIntent } from './executor'
import { entriesIn } from './handlers/shipped'
import { newlineAt } from './line-edits'

export const ARCHIVE_PATH = 'docs/history/STATE-archive.md'

const NOTICE =
  '# State archive\n\n> **This is not current.** These entries were moved out of Last Shipped, and are kept only as history.\n'

/** An entry on its way out of Last Shipped, with the head of the table that it stood in. */
export interface Retired {
  source: string
  head: string[]
}

export function retiredEntries(earlier: Draft[], now: Draft): Retired[] {
  const kept = new Set(entriesIn(now).map(({ source }) => source))
  return earlier.flatMap((draft) =>
    entriesIn(draft).flatMap(({ source, start }) => {
      if (kept.has(source)) return []
      kept.add(source)
      const table = partAt(draft.document.tables, start)
      const columns = table?.header.cells.map((cell) => slice(draft.source, cell)) ?? SHIPPED_COLUMNS
      return [{ source, head: table ? tableHead(columns) : [] }]
    }),
  )
}

/** The archive with the entries added. One that it has already, from a write that was cut short, is not added again. */
export function archiveIntent(existing: Buffer | undefined, statePath: string, retired: Retired[]): FileIntent {
  const decoded = existing ? decodeText(existing) : NOTICE
  if (decoded === undefined) {
    throw new Refusal('unreadable-file', `${code(ARCHIVE_PATH)} is not text.`, 'Move it away, then try again.')
  }
  let text = withBothSides(decoded)
  const newline = newlineAt(text, 0)
  const heading = `## From ${code(statePath)}`

  // Oldest first, so that the archive only ever grows at its end.
  for (const { source, head } of retired.toReversed()) {
    const lines = splitLines(text.trimEnd())
    if (`\n${lines.map(collapse).join('\n')}\n`.includes(`\n${splitLines(source).map(collapse).join('\n')}\n`)) continue
    const isSameFile = lines.findLast((line) => line.startsWith('## From ')) === heading
    const lastBlock = lines.slice(lines.lastIndexOf('') + 1)
    const continuesBlock =
      isSameFile &&
      (head.length > 0 ? lastBlock[0] === head[0] : /^[-*+] /.test(source) && /^[-*+] /.test(lastBlock[0] ?? ''))
    const added = [
      ...(isSameFile ? [] : ['', heading]),
      ...(continuesBlock ? [] : ['', ...head]),
      ...splitLines(source),
    ]
    text += (/[\r\n]$/.test(text) ? '' : newline) + added.map((line) => line + newline).join('')
  }
  return existing
    ? { kind: 'replace', path: ARCHIVE_PATH, content: encodeLike(ARCHIVE_PATH, existing, text), expected: existing }
    : { kind: 'create', path: ARCHIVE_PATH, content: text }
}
