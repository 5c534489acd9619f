import type { ClaimKind } from './claim'
import { likelyDone } from './already-done/likely-done'
import { movedOn } from './moved-on'

/** These only guess, so they run only for a reader who asks. */
export const SUSPECT_KINDS: readonly ClaimKind[] = [
  { id: 'already-done', summary: 'Open work resembles what has landed since.', forms: [likelyDone] },
  { id: 'moved-on', summary: 'A passing state has been left standing.', forms: [movedOn] },
]
