import type { Document } from '../document/document'
import type { Placed } from '../document/outline'
import { isPlaceholder, saysNothing } from '../document/placeholders'
import { findSections } from '../document/sections'
import { dataRows } from '../document/shipped'
import { slice, within } from '../document/spans'
import { statementReader, type Statement } from './statement'

// These match lower case, because the `i` flag makes a pattern slower to compile.
const NO_BLOCKER =
  /^\W*(?:currently |there are |there is )*(?:no (?:\w+ ){0,3}(?:block\w*|issues|impediments)|none(?! of)|nothing|not blocked|n\/a|all clear|ningun[oa]|nenhuma?|aucun|keine)\b|^\W*(?:нет|无|無|なし|없음|không)/
/** As in `**Legal:** none`. */
const LABEL = /^[^:\n]{1,30}:[*_]* +(?=[*_]*(?:[Nn]one|[Nn]\/[Aa]|[Nn]o (?:known )?blockers?)[*_.]*$)/
const LIFTED = /\b(?<!not |not yet |be |until |once )(?:resolved|unblocked|cleared|no longer)\b|~~|✅/

/** The items or rows under Blockers that are still in the way; where there are none of either, its prose. */
export function openBlockers(document: Document): Placed[] {
  const statementAt = statementReader(document)
  return findSections(document, 'Blockers').flatMap((section) => {
    const items = within(document.items, section).filter((item) => item.depth === 1)
    const tables = within(document.tables, section)
    const paragraphs = within(document.lines, section).filter((line) => line.place === 'paragraph')
    const [first] = paragraphs
    const isProseOnly =
      items.length + tables.length === 0 && !paragraphs.some((line) => saysNothing(slice(document.text, line)))
    const prose = first && isProseOnly ? [{ ...first, end: paragraphs.at(-1)?.end ?? first.end }] : []
    const others = [...tables.flatMap((table) => dataRows(document, table)), ...prose]
    return [
      ...items.filter((item) => isInTheWay(statementAt(item.lead.start))),
      ...others.filter((entry) => isInTheWay(statementAt(entry.start))),
    ]
  })
}

function isInTheWay({ text, headings, isClosed }: Statement): boolean {
  const isLifted = isClosed || LIFTED.test(`${text} ${headings.at(-1) ?? ''}`.toLowerCase())
  const readings = [text, text.replace(LABEL, '')]
  return !isLifted && !readings.some((reading) => isPlaceholder(reading) || NO_BLOCKER.test(reading.toLowerCase()))
}
