import { withForms } from './claim'
import { goneAnchor } from './references/gone-anchor'
import { goneTarget, surplusParent } from './references/link-targets'

export const deadLink = withForms(
  { id: 'dead-link', summary: 'A relative link, an anchor or an `@import` leads to nothing.' },
  [goneTarget, surplusParent, goneAnchor],
)
