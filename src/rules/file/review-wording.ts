import type { Pair } from '../../report/review-results'
import { typedFrom } from '../../support/paths'
import { shellWord } from '../../support/words'

export const MOST_NAMED = 3

/** The pair as the `review` commands take it, from where the user stands. */
export function pairWords(prefix: string, { document, criterion }: Pair): string {
  return `${shellWord(typedFrom(prefix, document))} --against ${shellWord(typedFrom(prefix, criterion))}`
}
