import { withForms, type ClaimKind } from '../claim'
import { heavilyChanged } from './heavily-changed'
import { likelyDone } from './likely-done'
import { movedOn } from './moved-on'
import { namedArrival } from './named-arrival'

/** These only guess, so they run only for a reader who asks. */
export const SUSPECT_KINDS: readonly ClaimKind[] = [
  withForms({ id: 'already-done', summary: 'Open work resembles what has landed since.' }, [likelyDone, namedArrival]),
  movedOn,
  heavilyChanged,
]
