import type { ClaimKind } from '../claim'
import { goneAnchor } from './gone-anchor'
import { goneTarget, surplusParent } from './link-targets'

export const deadLink: ClaimKind = {
  id: 'dead-link',
  summary: 'A relative link, an anchor or an `@import` leads to nothing.',
  forms: [goneTarget, surplusParent, goneAnchor],
}
