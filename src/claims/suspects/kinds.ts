import type { ClaimKind } from '../claim'
import { heavilyChanged } from './heavily-changed'
import { likelyDone } from './likely-done'

/** These only guess, so they run only for a reader who asks. */
export const SUSPECT_KINDS: readonly ClaimKind[] = [likelyDone, heavilyChanged]
