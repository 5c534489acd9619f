import { collapse } from '../../support/text'
import { truncate } from '../../support/words'
import type { Passage } from './passages'

const LONGEST_QUOTATION = 300

/** A statement on one line, as a report shows it. */
export function quotationOf({ text }: Pick<Passage, 'text'>): string {
  return truncate(collapse(text), LONGEST_QUOTATION)
}
