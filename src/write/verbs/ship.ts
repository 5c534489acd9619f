import { partAt, slice, within } from '../../document/markdown/spans'
import { tableRow } from '../../document/markdown/tables'
import { SHIPPED_COLUMNS, shippedSections, type Shipment } from '../../document/state/shipped'
import { utcDay } from '../../support/calendar'
import type { Draft } from '../draft'
import { entriesIn } from '../handlers/shipped'
import { cannot, requireOneLine } from '../refusals'
import type { Verb } from './run-verb'
import { keepingNewest, newestFirst } from './shipped-order'

export function ship(what: string, where = ''): Verb {
  return ({ ours, project, settings }) => {
    if (what.trim() === '') throw cannot('The entry is empty.', 'Say what was shipped.')
    requireOneLine(what, where)
    const listed = newestFirst(entriesIn(ours).map(({ source }) => source))
    const entry = entryFor(ours, { what: what.trim(), when: utcDay(project.now), where })
    const entries = listed.includes(entry) ? listed : [entry, ...listed]
    const limit = Math.max(1, settings.limits['max-shipped'] ?? Infinity)
    return {
      assertions: [
        { kind: 'shipped', entries: [...entries.slice(0, 1), ...keepingNewest(entries.slice(1), limit - 1)] },
      ],
    }
  }
}

const COLUMN_NAMES: Record<keyof Shipment, RegExp> = {
  when: /when|date|day/i,
  where: /where|\bprs?\b|pull|ref|commit|link|^#$/i,
  what: /what|change|title|item|feature|summary|descr/i,
}

/** In the form that the section already has: a row of its table, a bullet or a sub-heading. */
export function entryFor(draft: Draft, shipment: Shipment): string {
  const { document } = draft
  const [first] = entriesIn(draft)
  const [section] = shippedSections(document)
  const table = first ? partAt(document.tables, first.start) : section && within(document.tables, section)[0]
  if (first && !table) {
    // Markdown numbers a list from its first item, whatever the others say.
    const marker = /^(?:#+|[-*+•]|\d+[.)]) +/.exec(first.source)?.[0].replace(/\d+/, '1') ?? '- '
    return marker + inOneCell(shipment, ['when', 'where'])
  }

  const columns = table?.header.cells.map((cell) => slice(document.text, cell)) ?? SHIPPED_COLUMNS
  const cells = columns.map(() => '')
  const withoutColumn = (['when', 'where'] as const).filter((part) => {
    const column = columns.findIndex((name, index) => COLUMN_NAMES[part].test(name) && cells[index] === '')
    if (column !== -1 && columns.length > 1) cells[column] = shipment[part] || ' '
    return column === -1 || columns.length === 1
  })
  const named = columns.findIndex((name, index) => COLUMN_NAMES.what.test(name) && cells[index] === '')
  cells[named === -1 ? Math.max(0, cells.indexOf('')) : named] = inOneCell(shipment, withoutColumn)
  return tableRow(cells.map((cell) => cell.trim()))
}

function inOneCell(shipment: Shipment, details: (keyof Shipment)[]): string {
  const detail = details
    .map((part) => shipment[part])
    .filter(Boolean)
    .join(', ')
  return detail === '' ? shipment.what : `${shipment.what} (${detail})`
}
