import type { ClaimKind } from './claim'
import { goneSymbol } from './references/gone-symbol'

export const deadSymbol: ClaimKind = {
  id: 'dead-symbol',
  summary: 'An identifier or environment variable has left the source while a line named it.',
  forms: [goneSymbol],
}
