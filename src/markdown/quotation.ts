import { collapse } from '../support/text'
import { truncate } from '../support/words'
import type { Statement } from './statements'

const LONGEST_QUOTATION = 300

/** A statement on one line, as a report shows it. */
export function quotationOf({ text }: Statement): string {
  return truncate(collapse(text), LONGEST_QUOTATION)
}
