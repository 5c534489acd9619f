import { LAST_SHIPPED, shippedSections } from '../document/shipped'
import { syncedProgress } from './gsd'
import type { Verb } from './repair'
import { syncedShipped } from './synced-shipped'

/** Regenerates what machines know, and leaves judgement alone. */
export const sync: Verb = async (target) => {
  const { ours, settings } = target
  const listsShipped = shippedSections(ours.document).length > 0 || settings.sections.includes(LAST_SHIPPED)
  const progress = settings.profile === 'gsd' ? await syncedProgress(target) : []
  return { assertions: [...progress, ...(listsShipped ? [await syncedShipped(target)] : [])], withoutConflicts: true }
}
