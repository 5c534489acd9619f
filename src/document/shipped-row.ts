import { localDay } from '../support/calendar'
import { printable, shortHash, truncate } from '../support/words'

export const SHIPPED_COLUMNS = ['What', 'When', 'Where']

export interface Shipment {
  what: string
  when: string
  where: string
}

export function shipmentOf(work: {
  title: string
  committedAt: string
  commit: string
  pullRequest?: number
}): Shipment {
  return {
    // A commit's subject is text: it must not open a comment, a tag or a link in the file.
    what:
      printable(truncate(work.title, 120))
        .replace(/[\\<[]/g, '\\$&')
        .trim() || '(no subject)',
    when: localDay(work.committedAt),
    where: work.pullRequest === undefined ? shortHash(work.commit) : `#${work.pullRequest}`,
  }
}

export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map(escapeCell).join(' | ')} |`
}

export function escapeCell(text: string): string {
  return text.replaceAll('|', '\\|')
}

export function unescapeCell(source: string): string {
  return source.replaceAll('\\|', '|')
}

export function tableHead(columns: readonly string[]): string[] {
  return [tableRow(columns), tableRow(columns.map(() => '---'))]
}
