import type { ClaimKind } from '../claim'
import { goneSkill } from '../shared/gone-name'
import { goneScript } from './gone-script'
import { goneSubcommand } from './gone-subcommand'

export const deadScript: ClaimKind = {
  id: 'dead-script',
  summary: 'A script, target, subcommand or skill was removed while a line ran it.',
  findsLosses: true,
  forms: [goneScript, goneSubcommand, goneSkill],
}
