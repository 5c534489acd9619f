import type { Pair } from '../report/review-results'
import { typedFrom } from '../support/paths'
import { listOf, shellWord } from '../support/words'

export const MOST_NAMED = 3

/** The pair as the `review` commands take it, from where the user stands. */
export function pairWords(prefix: string, { document, criterion }: Pair): string {
  return `${shellWord(typedFrom(prefix, document))} --against ${shellWord(typedFrom(prefix, criterion))}`
}

export function someOf(names: string[]): string {
  const rest = names.length - MOST_NAMED
  return listOf(rest > 0 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names)
}
