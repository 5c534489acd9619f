import type { ClaimKind } from '../claim'
import { goneDependency, goneExtra, goneFlag } from '../shared/gone-name'
import { goneSymbol } from './gone-symbol'

export const deadSymbol: ClaimKind = {
  id: 'dead-symbol',
  summary: 'An identifier, variable, flag or dependency has left the repository while a line named it.',
  findsLosses: true,
  forms: [goneSymbol, goneDependency, goneExtra, goneFlag],
}
